"""Holds a folder for each backend. They run inside workers, on Python 3.10 or later."""
