"""Writes source code: generated tests, exported tests, reproducers and starting specs."""
