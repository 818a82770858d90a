"""One protocol for each kind of plugin."""
