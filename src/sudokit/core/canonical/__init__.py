"""One form for all the disguises of a puzzle."""
