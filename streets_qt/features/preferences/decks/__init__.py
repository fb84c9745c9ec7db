"""Other decks: those of KDE and Aisleriot, and those that a player adds from a file."""
