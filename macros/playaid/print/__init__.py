"""Typesets a game: sheets, cards, the reference and the rulebook."""
