"""Reads a game's entries and texts from where its book already has them."""
