"""The built-in plugins, registered as a third party's would be."""
