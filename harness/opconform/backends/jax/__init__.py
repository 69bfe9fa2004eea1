"""JAX, and its table of operators."""
