"""Three or four cells of which one of two must hold the same digit."""
