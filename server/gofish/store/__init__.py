"""Keeps each table's records, as opaque bytes in order."""
