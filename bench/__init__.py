"""Long measurements. Each runs on loopback, for a bounded time, as `python -m bench.NAME`."""
