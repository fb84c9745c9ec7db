"""The stages of `train_coach.py`, and what they share."""
