"""The parts of scripts/save_formats.py."""
