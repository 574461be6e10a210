"""Chooses among the ways through a puzzle, for walkthroughs and hints."""
