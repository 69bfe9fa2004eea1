format: 1
set: sampling_backward_any_rank
doc: As `sampling_backward`, over `dims` spatial dims.
let: {dims: 1, dtypes: floating}
scenarios:
  sizes:
    sample: 20
    matrix:
      dtype: $dtypes
      resize:
        unchanged: [[2, 3, 4], [2, 3, 4]]
        doubled: [[2, 3, 4], [4, 6, 8]]
        grown: [[2, 3, 5], [3, 7, 8]]
        shrunk: [[5, 7, 11], [2, 3, 4]]
        from_one: [[1, 1, 1], [2, 1, 2]]
        to_one: [[2, 4, 5], [1, 1, 1]]
        long_rows: [[1, 2, 259], [1, 2, 518]]
      layout: [contiguous, transposed, stepped, expanded]
    args:
      grad_output: {shape: "$([2, 3] + resize[1][-dims:])", dtype: $dtype, layout: $layout, values: small}
      output_size: $(resize[1][-dims:])
      input_size: $([2, 3] + resize[0][-dims:])
    unspecified: {kind: stride, where: layout != 'contiguous', reason: torch guesses at a memory format.}
  scale:
    doc: It places the samples, in place of the ratio of the sizes.
    args:
      grad_output: {shape: "$([1, 2] + [2, 3, 11][-dims:])"}
      output_size: $([2, 3, 11][-dims:])
      input_size: $([1, 2] + [2, 3, 5][-dims:])
      scale: 2.3
  nan_in_the_middle:
    args:
      grad_output: {shape: "$([1, 2] + [10] * dims)", set: "$({[5, 55, 555][dims - 1]: nan})"}
      output_size: $([10] * dims)
      input_size: $([1, 2] + [5] * dims)
  empty_batch:
    args: {grad_output: {shape: "$([0, 2] + [4] * dims)"}, output_size: "$([4] * dims)", input_size: "$([0, 2] + [2] * dims)"}
  unusual_values:
    doc: No pixel gives the infinite sample a weight of exactly zero, where kernels would differ.
    sample: 3
    matrix:
      data:
        infinite: "$({'set': {[5, 55, 555][dims - 1]: inf}})"
        subnormal: {range: [3e-39, 1e-38]}
        float64: {dtype: float64}
    args:
      grad_output: "$({'shape': [1, 2] + [10] * dims} | data)"
      output_size: $([10] * dims)
      input_size: $([1, 2] + [5] * dims)
  gradient_does_not_fit:
    args: {grad_output: {shape: "$([1, 2] + [5] * dims)"}, output_size: "$([4] * dims)", input_size: "$([1, 2] + [2] * dims)"}
    raises: grad_output must have the size of the output
