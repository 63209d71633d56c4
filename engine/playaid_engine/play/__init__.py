"""A table in play: its state, the moves that change it, and its log."""
