"""The player's figures and history, with export and backups."""
