"""The precg command."""
