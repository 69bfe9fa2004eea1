"""From the calls of a traced script to specs."""
