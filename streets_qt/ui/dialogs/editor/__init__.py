"""The position editor: its text, the picture beside it, and the cards to click."""
