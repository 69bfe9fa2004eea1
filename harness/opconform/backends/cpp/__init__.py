"""C++ implementations of ATen, called through a driver that is rendered from the signatures."""
