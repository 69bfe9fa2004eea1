"""Presents stored results."""
