"""What a device keeps of a table beside the game on it, so that no writing is ever lost."""
