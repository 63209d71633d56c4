"""The commands of `playaid`, one to a module."""
