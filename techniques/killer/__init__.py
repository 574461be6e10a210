"""Techniques for cages."""
