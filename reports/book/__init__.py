"""Typesets finished puzzles as a print-ready book. docs/publishing.md is the guide."""
