"""Fictional judgments and a fictional draft, for `precg demo` and the tests."""
