"""Starts, serves and supervises the processes in which backends run."""
