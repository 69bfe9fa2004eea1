"""Turns a user's module into a backend."""
