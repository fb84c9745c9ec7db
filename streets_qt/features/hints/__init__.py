"""Help with the game in hand: hints, plans, the chance, and whether it can still be won."""
