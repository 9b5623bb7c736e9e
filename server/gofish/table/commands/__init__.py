"""What can be asked of a table. Each command is a value, with the rule that decides on it.

Who may send which is not checked here, but in rooms/permissions.py.
"""
