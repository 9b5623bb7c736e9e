"""The default store: one SQLite file, used by one process."""
