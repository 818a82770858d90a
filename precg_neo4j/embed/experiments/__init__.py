"""The experiments of the PRecG paper."""
