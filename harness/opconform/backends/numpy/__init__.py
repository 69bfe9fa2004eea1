"""Holds the NumPy backend and its table of operators."""
