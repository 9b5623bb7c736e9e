"""HTTP and WebSocket: routes, limits, headers, and the process that serves them."""
