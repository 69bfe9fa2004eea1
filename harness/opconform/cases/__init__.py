"""Turns the scenarios of specs into cases."""
