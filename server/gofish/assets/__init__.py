"""Serves the browser client: its page and its files."""
