"""Cutting an array into pieces."""

from opconform.backends.common.table import Table, When

# np.split takes the points at which to cut. A list of sizes is not mapped, nor is a size below 1:
# what is wrong with them would be lost on the way, and NumPy blamed for accepting it.
OPERATORS: Table = {
    "chunk": "np.array_split(self, chunks, axis=dim)",
    "split.Tensor": When(
        "np.split(self, list(range(split_size, np.shape(self)[dim], split_size)), axis=dim)",
        split_size=lambda size: size > 0,
    ),
}
