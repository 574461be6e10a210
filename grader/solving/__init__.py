"""The solve loop, and the steps that it takes."""
