"""Reading and writing positions, games, house rules and the boards of other programs."""
