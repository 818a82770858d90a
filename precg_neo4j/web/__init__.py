"""The research desk: a JSON API over the Library, and the static page that uses it."""
