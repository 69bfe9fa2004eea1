format: 1
op: segment_reduce
signature:
  - segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
doc: Reduces runs of neighbouring slices along `axis`, which `lengths` or `offsets` mark.
tolerance: {ulps: {default: 4, float16: 2, bfloat16: 2}, reason: The order of the terms is free. The elements here are whole numbers.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {where: "reduce in ['sum', 'mean']", reason: torch shares the gradient among equal extremes only where it is positive.}
search: {vary: [layouts], reason: The lengths must fit the data.}
scenarios:
  reductions:
    pairwise: true
    matrix:
      dtype: floating
      reduce: [sum, mean, max, min, prod]
      inner: [[], [3], [2, 1, 2, 35]]
      layout: [contiguous, transposed, stepped, offset]
      marks: [lengths, offsets]
      index_dtype: [int32, int64]
    args:
      data: {shape: "$([9] + inner)", dtype: $dtype, layout: $layout, values: small}
      reduce: $reduce
      lengths: "$({'data': [1, 5, 3], 'dtype': index_dtype} if marks == 'lengths' else null)"
      offsets: "$({'data': [0, 1, 6, 9], 'dtype': index_dtype} if marks == 'offsets' else null)"
  empty_and_special_segments:
    doc: An empty segment gives `initial`, or else the identity. Its mean is NaN.
    matrix: {reduce: [sum, mean, max, min, prod], initial: [null, 2]}
    args: {data: {data: [1, nan, inf, 1e-38, 0.1], dtype: float32}, reduce: $reduce, lengths: {data: [2, 0, 1, 1, 1], dtype: int64}, initial: $initial}
  along_the_second_axis:
    args: {data: {shape: [2, 300], dtype: float64}, reduce: max, lengths: {data: [[259, 41], [1, 299]], dtype: int64}, axis: 1}
  lengths_do_not_fit:
    matrix: {lengths: [[2, 1], [5, -1]]}
    args: {data: {shape: [4]}, reduce: sum, lengths: {data: $lengths, dtype: int64}}
    raises: the lengths must add up to the size, and none can be negative
  no_elements:
    args: {data: {shape: [0]}, reduce: sum, lengths: {data: [0, 0], dtype: int64}}
    expect: [0, 0]
  indices_are_not_taken:
    args: {data: {shape: [4]}, reduce: sum, lengths: {data: [2, 2], dtype: int64}, indices: {data: [0, 0, 1, 1], dtype: int64}}
    raises: torch has no kernel for indices
  offsets_along_the_second_axis:
    matrix: {reduce: [sum, min]}
    args: {data: {shape: [2, 5, 3], values: small}, reduce: $reduce, offsets: {data: [[0, 2, 2, 5], [0, 1, 4, 5]], dtype: int64}, axis: 1, initial: 2}
  each_row_has_its_own_segments:
    pairwise: true
    matrix: {dtype: [bfloat16, float32], reduce: [sum, mean, max, min, prod], inner: [[], [3]], marks: [lengths, offsets], initial: [null, 1, 2]}
    args:
      data: {shape: "$([2, 5] + inner)", dtype: $dtype, values: small}
      reduce: $reduce
      lengths: "$({'data': [[2, 1, 2], [1, 3, 1]], 'dtype': 'int64'} if marks == 'lengths' else null)"
      offsets: "$({'data': [[0, 2, 3, 5], [0, 1, 4, 5]], 'dtype': 'int64'} if marks == 'offsets' else null)"
      axis: 1
      initial: $initial
