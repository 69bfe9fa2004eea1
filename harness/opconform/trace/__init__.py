"""Writes specs of the calls that a user's script makes."""
