"""Positions and games as text: bringing one to the table, and copying or saving the table."""
