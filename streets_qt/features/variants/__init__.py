"""Choosing the rules: the chooser, house rules and the rules page."""
