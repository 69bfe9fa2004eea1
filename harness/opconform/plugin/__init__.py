"""Holds the pytest plugin, which runs the generated tests and writes their results."""
