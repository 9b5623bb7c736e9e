"""A finished game on its own: its file, checking that file, and what it shows in hindsight."""
