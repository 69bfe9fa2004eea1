"""A backend for a framework with NumPy's API. Here NumPy itself stands in for it.

opconform run --candidate examples/array_backend.py --op chunk,allclose
"""

import numpy as np

VERSION = np.__version__

# Every bundled NumPy mapping is tried with this module in place of NumPy. What it lacks is
# reported as unsupported.
NUMPY_API = np

# Entries of your own come first. They are called as torch.ops.aten would be.
OPERATORS = {
    "chunk": lambda self, chunks, dim=0: np.array_split(self, chunks, dim),
    "size.int": lambda self, dim: self.shape[dim],
    "empty_like": None,  # left out on purpose
}


def from_numpy(array):
    return np.array(array)


def to_numpy(tensor):
    return np.asarray(tensor)
