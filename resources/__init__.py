"""Card art, sounds, translations and the solver's tables, read as package data."""
