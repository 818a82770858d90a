"""Built-in canonicalisers."""
