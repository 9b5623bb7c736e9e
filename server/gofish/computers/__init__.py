"""The computer players. Each is fed the events of its own seat, and nothing else."""
