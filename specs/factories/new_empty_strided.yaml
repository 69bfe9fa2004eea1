format: 1
op: new_empty_strided
signature:
  - new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: A new tensor with these strides, and the dtype and device of `self`.
exact_strides: true
unspecified:
  - {kind: value, reason: The memory is not initialised.}
search: {vary: [dtypes, layouts], reason: The strides decide how much memory it takes.}
use:
  - {set: factory_new, args: {stride: "$(contiguous_strides(size[::-1])[::-1])"}}
scenarios:
  gaps_and_overlap:
    matrix: {stride: [[7, 2], [0, 1], [1, 1]]}
    args: {self: {shape: [1]}, size: [2, 3], stride: $stride}
    expect: {shape: [2, 3], strides: $stride}
