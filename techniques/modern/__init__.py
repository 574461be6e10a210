"""Patterns from the forums, for the puzzles that chains alone make unreadable."""
