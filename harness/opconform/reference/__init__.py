"""Gets the expectation of each case from a running reference, the cache or a recording."""
