"""Evaluates the expressions in specs."""
