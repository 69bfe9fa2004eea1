"""The worker's side. It needs only NumPy and the framework."""
