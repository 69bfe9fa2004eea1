format: 1
set: factory_new
doc: A factory that takes its dtype and device from `self`, and its shape from `size`.
use:
  - {set: factory_options, let: {inferred: int16}, args: {self: {shape: [5], dtype: int16}, size: [2, 3]}}
  - {set: crossed, matrix: {size: [[], [0, 2], [67], [3, 4, 5]]}, let: {sizes: short}, args: {size: $size}}
scenarios:
  negative_size:
    args: {self: {shape: [3]}, size: [2, -1]}
    raises: sizes cannot be negative
  long:
    args: {self: {shape: [3]}, size: [3, 345]}
  sizes_and_dtypes:
    sample: 12
    matrix: {size: [[1], [1, 3, 1], [2, 3, 4, 5]], to_dtype: [null, float32, float64], shape: [[3], [2, 3, 4]]}
    args: {self: {shape: $shape}, size: $size, dtype: $to_dtype}
