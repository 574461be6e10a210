"""What the rest speaks of: puzzles, positions, steps and results."""
