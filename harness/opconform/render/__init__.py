"""Specs as pytest modules, and starting specs."""
