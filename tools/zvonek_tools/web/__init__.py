"""The handheld in a browser: the page, the site that holds it, and its server."""
