"""Defines size classes, the kinds of shape for which kernels take different paths."""

from collections.abc import Sequence

from opconform.errors import suggest
from opconform.spec.data.dtype_values import NoCase

AXIS = "size_class"
_LONG = 2**16 + 3  # past a 16-bit index and a GPU's grid limit, with a tail after any vector

# The shape of each class, by rank. Released cases are made from these, so they never change.
_SHAPES: dict[str, list[list[int]]] = {
    "zero_dim": [[]],
    "empty": [[0], [3, 0], [0, 3, 4], [0, 2, 3, 4], [0, 2, 3, 4, 3]],
    "ones": [[1], [1, 1], [1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1, 1]],
    "inner_ones": [[19, 1], [5, 1, 1], [3, 6, 1, 1], [3, 4, 1, 5, 1]],
    "square": [[4], [8, 8], [4, 4, 4], [3, 3, 3, 3], [2, 2, 2, 2, 2]],
    "ragged": [[301], [5, 67], [2, 3, 67], [1, 3, 2, 67], [1, 2, 2, 2, 67]],
    "tiled": [[1024], [16, 64], [2, 4, 128], [1, 4, 4, 64], [2, 2, 2, 2, 64]],
    "wide_rows": [[2053], [2, 1031], [1, 2, 1031], [1, 1, 2, 1031], [1, 1, 1, 2, 1031]],
    "many_channels": [[9, 35], [2, 35, 5], [2, 35, 3, 3], [1, 35, 2, 3, 3]],
    "many_rows": [[515, 3], [259, 2, 2], [131, 2, 2, 2], [67, 2, 1, 3, 3]],
    "all_large": [[257, 259], [40, 41, 41], [16, 16, 17, 16], [9, 10, 8, 9, 11]],
    "long_first": [[_LONG, 2], [_LONG, 1, 1], [_LONG, 1, 1, 1], [_LONG, 1, 1, 1, 1]],
    "long_second": [[1, _LONG, 2], [1, _LONG, 1, 1], [1, _LONG, 1, 1, 1]],
    "long_third": [[1, 1, _LONG, 1], [1, 1, _LONG, 1, 1]],
    "long_fourth": [[1, 1, 1, _LONG, 1]],
    "long_last": [[_LONG], [2, _LONG], [1, 1, _LONG], [1, 1, 1, _LONG], [1, 1, 1, 1, _LONG]],
}
# Kernels that work on whole rows pick a block size by the power of two above the row's length.
_ROWS = {f"row_{n}": [[3, n], [1, 2, n]] for n in (197, 256, 389, 512, 769, 2048, 3001, 4096, 9001)}
# These are past the sizes at which a kernel splits one slice among blocks, or one image into tiles.
_VAST = {
    "vast_row": [[1, 2**20 + 7], [1, 1, 2**20 + 7]],
    "vast_rows": [[2, 2**17 + 29], [2, 1, 2**17 + 29]],
    "vast_columns": [[2**17 + 29, 2], [2**17 + 29, 2, 1]],
    "many_tiles": [[2, 2, 64, 96]],
}
# Tile-based accelerators cut the last two dims into tiles of 32 x 32, and pad what is left over.
_TILES = {
    "one_tile": [[32, 32], [1, 32, 32], [1, 1, 32, 32], [1, 2, 1, 32, 32], [2, 1, 2, 2, 32, 32]],
    "whole_tiles": [[96, 64], [2, 32, 96], [2, 2, 64, 32]],
    "padded_tiles": [[33, 65], [2, 47, 40], [2, 2, 35, 33]],
}
_HOLLOW = {
    "no_rows": [[0, 3], [2, 0, 3], [2, 3, 0, 4]],
    "no_columns": [[2, 3, 0], [2, 3, 4, 0]],
    "no_channels": [[2, 0, 3, 4], [2, 0, 3, 0, 2]],
}
_LONE_ONES = {"lone_ones": [[5, 1], [3, 1, 4], [3, 1, 4, 5], [2, 3, 1, 4, 1]]}
# A layout or a dim makes little difference to these, so other values gain little by meeting there.
SLIGHT = ("zero_dim", "empty", "ones", "inner_ones")


def _is_long(size_class: str) -> bool:
    return size_class == "all_large" or size_class.startswith("long_")


GROUPS = {
    "all": tuple(_SHAPES),
    "nonempty": tuple(name for name in _SHAPES if name != "empty"),
    "short": tuple(name for name in _SHAPES if not _is_long(name)),
    "rows": tuple(_ROWS),
    "vast": tuple(_VAST),
    "tiles": tuple(_TILES),
    "hollow": tuple(_HOLLOW),
}
KNOWN = _SHAPES | _ROWS | _VAST | _TILES | _HOLLOW | _LONE_ONES


def partition(classes: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """Returns the ordinary classes, and groups of the others. The costly long ones form one."""
    long = list(filter(_is_long, classes))
    apart = [[name] for name in classes if name in SLIGHT] + ([long] if long else [])
    return [name for name in classes if name not in SLIGHT and name not in long], apart


def shape_of(size_class: str, rank: int) -> list[int]:
    """Returns the class's shape of this rank. Raises NoCase where it has none."""
    if size_class not in KNOWN:
        raise ValueError(f'unknown size class "{size_class}"{suggest(size_class, KNOWN)}')
    for shape in KNOWN[size_class]:
        if len(shape) == rank:
            return list(shape)
    raise NoCase
