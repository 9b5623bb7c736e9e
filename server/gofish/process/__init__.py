"""The server as a process: starting, stopping, background tasks, logs and metrics."""
