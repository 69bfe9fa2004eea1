format: 1
set: sampling_scales_backward
doc: As `sampling_scales`, for the gradient.
let: {dims: 2, dtypes: floating}
scenarios:
  scales_each_way:
    doc: A scale below 1 places the samples too, and the elements that it skips get a gradient of zero.
    pairwise: true
    matrix:
      dtype: $dtypes
      factors:
        shrunk: [0.79, 0.61, 0.43]
        halved: [0.5, 0.5, 0.5]
        grown: [1.63, 2.37, 1.93]
        last_doubled: [0.43, 0.79, 2]
        last_kept: [2, 0.61, 1]
        last_shrunk: [1, 2.37, 0.79]
    let: {depth: "$(factors[0])", height: "$(factors[1])", width: "$(factors[2])"}
    args:
      input_size: $([1, 2] + [7, 9, 11][-dims:])
      output_size: $([int(n * factor) for n, factor in zip([7, 9, 11], factors)][-dims:])
      grad_output: {shape: "$([1, 2] + output_size)", dtype: $dtype, values: small}
