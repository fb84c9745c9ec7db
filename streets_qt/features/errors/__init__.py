"""Telling the player of unsaved games, damaged data and faults in the program."""
