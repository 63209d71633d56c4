"""What a game is made of: its model, its kinds of field and its formulas."""
