"""Accuracy and speed, measured on public data."""
