"""Worker processes, their protocol, and the pytest plugin that drives them."""
