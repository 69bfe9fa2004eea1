"""Calls beyond the specs: drawing them, and making a failing one simpler."""
