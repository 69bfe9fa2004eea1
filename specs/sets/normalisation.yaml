format: 1
set: normalisation
doc: >
  What batch, group and layer normalisation share. Inputs are [batch, channels, ...], with an even
  number of channels. The results are the output, the mean and the reciprocal standard deviation.
let:
  features: $(shape(input)[1:2])    # the shape of weight and bias
  layouts: strided
  usual_layouts: [contiguous, channels_last]
  feature_layouts: [stepped, offset, expanded]
scenarios:
  shapes:
    matrix:
      shape: [[7, 12], [3, 4, 5], [1, 4, 9], [2, 6, 3, 4], [3, 12, 1, 2], [2, 2, 3, 2, 4], [2, 4, 2, 1, 3, 2]]
    args:
      input: {shape: $shape}
      weight: {shape: $features}
      bias: {shape: $features}
      eps: 1e-5
  vector_tails:
    matrix: {dtype: floating, length: [7, 16, 35, 67]}
    args:
      input: {shape: [2, 4, $length], dtype: $dtype}
      weight: {shape: $features, dtype: $dtype}
      bias: {shape: $features, dtype: $dtype}
      eps: 1e-5
  weight_and_bias_are_optional:
    matrix:
      dtype: [bfloat16, float32]
      given: [neither, weight, bias]
      layout: $usual_layouts
    args:
      input: {shape: [2, 4, 3, 5], dtype: $dtype, layout: $layout}
      weight: "$({'shape': features, 'dtype': dtype} if given == 'weight' else null)"
      bias: "$({'shape': features, 'dtype': dtype} if given == 'bias' else null)"
      eps: 1e-5
  float32_parameters:
    doc: >
      Mixed precision keeps weight, bias and statistics in float32, and the output in the input's
      dtype.
    matrix: {dtype: half}
    args:
      input: {shape: [2, 4, 9], dtype: $dtype}
      weight: {shape: $features}
      bias: {shape: $features}
      eps: 1e-5
  eps:
    doc: It is added to the variance, under the root. Here the variance is about 3e-5.
    matrix: {dtype: [float32, float64], eps: [0, 1e-12, 1e-5, 1e-3, 0.1]}
    args:
      input: {shape: [2, 4, 9], dtype: $dtype, range: [-0.01, 0.01]}
      weight: null
      bias: null
      eps: $eps
  no_variance:
    matrix: {dtype: floating, level: {zero: [0, 1e-5], three: [3, 0.25]}}
    args:
      input: {shape: [2, 4, 8], dtype: $dtype, data: "$(level[0])"}
      weight: {shape: $features, dtype: $dtype, range: [-0.5, 0.5]}
      bias: {shape: $features, dtype: $dtype, range: [2, 4]}
      eps: $(level[1])
  large_mean:
    doc: The mean of the squares minus the square of the mean cancels here.
    matrix: {dtype: [float32, float64], length: [5, 67]}
    args:
      input: {shape: [2, 4, $length], dtype: $dtype, range: [10000, 10004]}
      weight: null
      bias: null
      eps: 1e-5
    tolerance:
      ulps: 8
      scale: amax(input)
      reason: The mean is rounded at the size of the input, and every deviation inherits that error.
  large_squares:
    doc: The squares overflow float16, though the variance does not.
    matrix: {dtype: floating}
    args:
      input: {shape: [2, 4, 35], dtype: $dtype, range: [-300, 300]}
      weight: null
      bias: null
      eps: 1e-5
  subnormals:
    doc: They are ordinary numbers in float32, in which the work is done.
    args:
      input: {shape: [2, 4, 9], dtype: float16, range: [-6e-5, 6e-5]}
      weight: null
      bias: null
      eps: 1e-5
  long:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: floating}
    args:
      input: {shape: [1, 2, 2053], dtype: $dtype, range: [0, 4]}
      weight: null
      bias: null
      eps: 1e-5
    tolerance:
      ulps: {default: 192, float16: 2, bfloat16: 2}
      scale: largest
      reason: Thousands of terms may be added one by one. Half types add in float32.
  not_finite:
    doc: It spoils the elements that share its statistics, and no others.
    matrix: {dtype: [float16, float32], value: [nan, inf]}
    args:
      input: {shape: [3, 4, 5], dtype: $dtype, set: {-1: $value}}
      weight: null
      bias: null
      eps: 1e-5
    unspecified:
      - kind: value
        result: 1
        where: ~isfinite(out[1]) & isinf(value)
        reason: A running mean makes NaN of an infinity, and a sum does not.
  layouts:
    matrix:
      layout: $layouts
      shape: [[7, 12], [3, 4, 5], [2, 4, 3, 5], [2, 34, 2, 3], [2, 4, 2, 3, 2]]
    where: layout == 'channels_last' or len(shape) < 4 or shape[1:3] == [4, 3]
    args:
      input: {shape: $shape, layout: $layout}
      weight: {shape: $features}
      bias: {shape: $features}
      eps: 0.5
    unspecified:
      - kind: stride
        where: layout != 'channels_last'
        reason: torch keeps a permuted layout on some devices only.
  parameter_layouts:
    matrix: {layout: $feature_layouts}
    args:
      input: {shape: [3, 4, 5]}
      weight: {shape: $features, layout: $layout}
      bias: {shape: $features, layout: $layout}
      eps: 1e-5
  integers:
    args: {input: {shape: [3, 4, 5], dtype: int64}, weight: null, bias: null, eps: 1e-5}
    raises: the input must be floating
  parameters_of_another_dtype:
    args:
      input: {shape: [3, 4, 5]}
      weight: {shape: $features, dtype: float64}
      bias: {shape: $features, dtype: float64}
      eps: 1e-5
    raises: the operands are not promoted
  tiny_variance:
    doc: It is far below any usual eps, and is not taken for zero.
    matrix: {dtype: [float32, float64], spread: [1e-3, 1e-5]}
    args:
      input: {shape: [2, 4, 9], dtype: $dtype, range: [$(-spread), $spread]}
      weight: null
      bias: null
      eps: 1e-12
  nan_in_bulk:
    doc: It spoils the elements that share its statistics, and no others of its tile.
    sample: 3
    matrix: {dtype: [half, float32], shape: [[4, 32, 32], [35, 4, 67]]}
    args:
      input: {shape: $shape, dtype: $dtype, values: small, set: {-1: nan}}
      weight: null
      bias: null
      eps: 0.5
    tolerance:
      ulps: {default: 64, float16: 2, bfloat16: 2}
      scale: "2"
      reason: A thousand terms may be added one by one. Half types add in float32.
  parameters_and_eps:
    doc: Ports pick a kernel by the rank, the dtype and the parameters that are given, and one of them drops an argument.
    sample: 20
    matrix:
      dtype: [half, float32]
      shape: [[16, 16], [1, 4, 9], [4, 4, 4], [9, 4, 5, 1], [1, 2, 2, 3, 3]]
      given: [neither, weight, bias, both]
      eps: [0, 1e-6, 2]
    args:
      input: {shape: $shape, dtype: $dtype}
      weight: "$({'shape': features, 'dtype': dtype, 'values': 'nonzero'} if given in ['weight', 'both'] else null)"
      bias: "$({'shape': features, 'dtype': dtype} if given in ['bias', 'both'] else null)"
      eps: $eps
  drifting_mean:
    doc: Each block of a row has another mean, so their variances cannot just be averaged.
    sample: 4
    matrix: {dtype: half, length: [259, 2048]}
    args: {input: {shape: [2, 2, $length], dtype: $dtype, structure: sorted}, weight: null, bias: null, eps: 1e-5}
  large_mean_in_long_slices:
    doc: The kernel that splits a slice among blocks merges their sums, where the squares may cancel.
    matrix: {length: [1024, 4099]}
    args:
      input: {shape: [1, 4, $length], range: [1000, 1004]}
      weight: null
      bias: null
      eps: 1e-5
    tolerance:
      ulps: 32
      scale: amax(input)
      reason: The mean of thousands is rounded at the size of the input, and every deviation inherits that error.
