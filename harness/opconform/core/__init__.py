"""Holds the plain data that every stage shares. Workers use the part that needs only NumPy."""
