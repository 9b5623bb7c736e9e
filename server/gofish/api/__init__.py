"""The routes and the socket's messages, with their limits."""
