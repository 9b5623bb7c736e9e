"""A table: its people, settings and games. Synchronous: a command in, a record out."""
