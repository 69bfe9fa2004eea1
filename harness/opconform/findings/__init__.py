"""Failing cases, grouped and ranked."""
