"""Proving a position lost: a relaxed game, written as a formula for a SAT solver."""
