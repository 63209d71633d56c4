"""The procedures of the built-in games: only what their data cannot say."""
