"""Reads proofs and walkthroughs as a person follows them, for words and pictures alike."""
