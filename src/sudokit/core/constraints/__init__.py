"""Rules beyond rows, columns and boxes, as data. The kinds themselves are in `sudokit.constraints`."""
