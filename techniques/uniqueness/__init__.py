"""Patterns that would allow a second solution, and so cannot arise."""
