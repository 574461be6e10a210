"""Solutions by trial. No technique may import this."""
