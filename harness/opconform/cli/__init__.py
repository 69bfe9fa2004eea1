"""The command line."""

from opconform.cli.commands import main

__all__ = ["main"]
