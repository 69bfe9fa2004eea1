"""Builds the bytes of the tensors that specs describe."""
