"""Rules, the solve loop, ratings and hints."""
