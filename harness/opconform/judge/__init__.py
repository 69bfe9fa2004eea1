"""Compare outcomes, group findings, and hold a run against a baseline."""
