"""The Python API, which the commands and the web page call."""
