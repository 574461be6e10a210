"""Reasoning from one assumption: static, dynamic and nested forcing chains, as Sudoku Explainer has them."""
