"""Reads and validates specs."""
