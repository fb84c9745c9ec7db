"""Judging the player's own moves as they are made."""
