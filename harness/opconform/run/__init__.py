"""Runs cases on the candidate, and confirms each failure before it is believed."""
