"""Crowds of simulated people, whose effort on a puzzle predicts that of real ones."""
