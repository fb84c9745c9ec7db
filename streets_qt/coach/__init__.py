"""Grading and explaining: hints, reasons, grades, the turning point and puzzles. It needs no Qt."""
