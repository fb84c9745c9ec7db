"""The solver at work for the player: hints, winnable deals, the way back and the review.

Modules that load the solver are imported where they are first needed, to keep the launch quick.
"""

__all__: list[str] = []
