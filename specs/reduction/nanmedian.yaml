format: 1
op: nanmedian
signature:
  - nanmedian(Tensor self) -> Tensor
  - nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
doc: As median, of the elements that are not NaN.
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
scenarios:
  example:
    args: {self: {data: [4, nan, 1, nan, 3, 2]}}
    expect: 2
  nans_are_left_out:
    matrix: {dtype: floating}
    args: {self: {data: [[nan, 5, 1, nan], [nan, nan, nan, nan], [3, nan, 9, 4]], dtype: $dtype}, dim: 1}
  whole_with_nans:
    matrix: {data: {only_nans: [nan, nan], long: [nan, 5, -1, nan, 3, inf, 2]}}
    args: {self: {data: $data, shape: [3, 359]}}
  long_slices_with_many_nans:
    doc: Each slice has its own count of numbers, which is none in the second.
    matrix: {dtype: [float16, float32], dim: [0, 1]}
    let: {rows: "$([[nan if n % step == 0 else n % 23 for n in range(259)] for step in [2, 1, 7]])"}
    args: {self: {data: "$(rows if dim else zip(rows[0], rows[1], rows[2]))", dtype: $dtype}, dim: $dim}
