"""Compares ranking methods on a benchmark."""
