"""The registry and the families of techniques."""
