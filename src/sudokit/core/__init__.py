"""Geometry, boards, steps, proofs and search: what every other layer is built on."""
