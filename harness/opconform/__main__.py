import sys

# Python has put the working folder first, where a user's random.py would hide the real one.
if not sys.flags.safe_path:
    del sys.path[0]

from opconform.cli import main

main()
