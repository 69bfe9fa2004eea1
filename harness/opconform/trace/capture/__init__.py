"""Captures the calls of a user's script. It runs in the script's process, beside torch alone."""
