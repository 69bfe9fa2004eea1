format: 1
op: _local_scalar_dense
signature: _local_scalar_dense(Tensor self) -> Scalar
doc: The only element of `self`, as a number of the same category. What `Tensor.item` calls.
laws:
  the_element: equal(out, ravel(self)[0])
search:
  where: numel(self) <= 1
  reason: Only its caller checks that there is one element.
use:
  - {set: crossed, let: {sizes: [zero_dim, ones]}}
scenarios:
  widens_without_rounding:
    args: {self: {data: 0.1}}
    expect: 0.10000000149011612
  every_dtype:
    matrix: {dtype: all, shape: [[], [1], [1, 1, 1, 1, 1]], layout: [contiguous, offset]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, values: wide}}
  special_values:
    matrix: {dtype: all, group: [nans, infinities, zeros, tiny, huge, precision], end: [0, -1]}
    args: {self: {data: '$(special(dtype, group)[end])', dtype: $dtype}}
  empty:
    requires: torch>=2.7
    matrix: {shape: [[0], [1, 0]]}
    args: {self: {shape: $shape}}
    raises: there is no element
