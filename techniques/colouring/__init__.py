"""Candidates joined by strong links fall into two colours, of which one is true."""
