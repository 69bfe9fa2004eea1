format: 1
op: median
signature:
  - median(Tensor self) -> Tensor
  - median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
doc: The middle element along `dim`, or of all; of two, the lower. One NaN makes it NaN.
unspecified:
  - {kind: value, result: 1, where: len(unique(self)) < numel(self), reason: Which of equal elements is taken is open. A law accepts any.}
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
laws:
  index_leads_to_the_value: >-
    dim is null or rank(self) == 0
    or equal(ravel(gather(self, dim, out[1] if keepdim else unsqueeze(out[1], dim))), ravel(out[0]))
gradients: {where: dim is null or len(unique(self)) == numel(self), reason: The gradient goes to the index that is taken.}
search: {where: 0 not in strides(self), reason: Along an expanded dim torch reads the wrong elements.}
use:
  - {set: reduction_rank, let: {layouts: writable}}    # along an expanded dim torch reads the wrong elements
  - {set: reduction_whole, let: {dtypes: real, identity: nan}, skip: {whole_empty: it depends on the dtype}}
scenarios:
  lower_of_two:
    args: {self: {data: [4, 1, 3, 2]}}
    expect: 2
  nan_wins:
    matrix: {dtype: floating, size: [5, 67]}
    args: {self: {shape: [2, $size], dtype: $dtype, values: distinct, set: {3: nan}}, dim: 1}
