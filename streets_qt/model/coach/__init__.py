"""The solver at work for the player: hints, the indicator, Back to Winnable and the review."""
