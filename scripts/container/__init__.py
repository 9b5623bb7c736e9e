"""The parts of scripts/check_container.py."""
