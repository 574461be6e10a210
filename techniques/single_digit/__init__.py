"""Patterns and templates that argue about one digit at a time."""
