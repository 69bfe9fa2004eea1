"""Draws calls beyond the specs, and shrinks those that fail into specs of their own."""
