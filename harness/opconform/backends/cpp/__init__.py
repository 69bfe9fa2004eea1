"""Calls C++ implementations of ATen, through a driver that is rendered from the signatures."""
