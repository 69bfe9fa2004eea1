"""A generated conftest.py imports these two hooks. Their names and this module's are public."""

from opconform.plugin.hooks import pytest_addoption, pytest_configure

__all__ = ["pytest_addoption", "pytest_configure"]
