"""Holds the worker's side, which needs only NumPy and the framework."""
