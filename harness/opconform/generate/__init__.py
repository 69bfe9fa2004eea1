"""Render specs as pytest modules."""
