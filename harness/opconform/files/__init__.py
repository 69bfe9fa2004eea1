"""Reads and writes YAML, and writes files safely."""
