"""Trains Expert: `python -m training.train`. The server needs none of this."""
