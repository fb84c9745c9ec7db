"""The tutorial, the player's own mistakes and the puzzles. None of them is recorded as a game."""
