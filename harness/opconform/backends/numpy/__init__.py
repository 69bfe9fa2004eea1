"""NumPy, and its table of operators."""
