"""Ordinary play: moves, pausing, the status bar, counting cards, and the end of a game."""
