"""Techniques that serve any kind of constraint."""
