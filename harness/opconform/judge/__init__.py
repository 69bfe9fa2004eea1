"""Judges an outcome against an expectation. It works on plain data, and runs no backend."""
