"""The rules of Go Fish. Pure: no event loop, clock, I/O or randomness of its own."""
