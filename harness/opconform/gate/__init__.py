"""Baselines: holding a run against one, and updating it."""
