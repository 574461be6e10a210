"""Turns finished results into pictures, pages, text and books."""
