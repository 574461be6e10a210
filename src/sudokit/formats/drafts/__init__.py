"""What every reader fills in, and how it becomes a puzzle: cells, regions, rules and boxes."""
