"""What compiled code works with: sets as machine words, the board, and where a finder puts its steps."""
