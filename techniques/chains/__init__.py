"""Alternating inference chains and loops, on single candidates, groups and almost locked sets."""
