"""The asyncio side of a table: one writer, its timers, and its viewers' outboxes."""
