"""A samurai is solved on five 9x9 boards, which pass on what they learn of their shared boxes."""
