"""Holds the backend for Paddle's Python API, and its table of operators."""
