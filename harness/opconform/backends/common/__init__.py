"""Holds the code that several backends share."""
