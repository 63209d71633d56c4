"""Scripts: a game's tests, its examples of play and its playtests."""
