"""A user's backend module."""
