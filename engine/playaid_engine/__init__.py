"""The rules engine: standard library only, with no files, clock or global random state."""
