"""Going back over a game: its grades, its turning point, and trying other moves."""
