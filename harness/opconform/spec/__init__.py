"""Read and validate YAML, and expand scenarios into cases."""
