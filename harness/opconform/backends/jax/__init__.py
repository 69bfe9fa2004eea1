"""Holds the JAX backend and its table of operators."""
