"""The differences between two outcomes. Neutral code on plain data."""
