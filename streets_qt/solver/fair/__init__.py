"""Plans and chances from what a player can see."""
