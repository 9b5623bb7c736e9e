"""The messages on the wire, one file a direction, and what each viewer is shown."""
