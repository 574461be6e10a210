"""From a book file to finished files: choosing the puzzles, the ledger, and the run."""
