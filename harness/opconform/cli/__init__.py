"""Holds the command line, with a module for each of the larger commands."""

from opconform.cli.commands import main

__all__ = ["main"]
