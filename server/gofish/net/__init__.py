"""HTTP and WebSocket connections, and sharing the event loop between them."""
