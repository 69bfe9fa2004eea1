"""One module or folder per backend. They run inside workers, on Python 3.10 or later."""
