"""Reading YAML, and writing files safely."""
