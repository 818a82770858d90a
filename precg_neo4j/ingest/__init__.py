"""From files to stored cases."""
