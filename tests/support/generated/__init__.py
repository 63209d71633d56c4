"""Games made up by chance from the whole language of game data, and a table that tries them."""
