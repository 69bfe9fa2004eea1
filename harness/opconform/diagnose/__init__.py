"""Says what is wrong with failing cases, and groups and ranks them."""
