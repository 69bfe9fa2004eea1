"""A `setup=` file for reported.py, which plants the bugs that $BUGS names."""

import os

from reported_bugs.planting import Planted

Planted(os.environ["BUGS"].split()).__enter__()
