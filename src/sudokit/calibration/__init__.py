"""Refits the difficulty model to people's solving times. `fit` needs the extra of that name."""
