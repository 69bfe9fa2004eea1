format: 1
op: linear
signature:
  - linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
doc: "`input @ weight.T + bias`, over the last dim of `input`."
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - &crossing
    set: crossed
    let: {dtypes: [int32, inexact], ranks: [1, 2, 3, 4, 5], values: small}
    rename: {self: input}
    matrix: {outputs: [1, 5, 64], weight_layout: crossed, biased: [false, true]}
    where: not long or outputs < 64 and weight_layout != 'padded'
    args:
      weight: {shape: "$([outputs] + shape[-1:])", dtype: $dtype, layout: $weight_layout, values: small}
      bias: "$({'shape': [outputs], 'dtype': dtype, 'values': 'small'} if biased else null)"
  - {<<: *crossing, set: crossed_slices}
  - set: linear_operand
    let: {wide: [int32, int64, float32, float64]}
    rename: {self: input}
    skip: {one_element_not_finite: see not_finite}
    args: {weight: {shape: [5, 4], dtype: $dtype, values: small}}
  - set: each_operand
    let: {names: [input, weight, bias], shapes: [[2, 3, 19], [5, 19], [5]]}
    skip: {one_operand_is_subnormal: a bias would hide it}
    args: {input: "$(tensors[0])", weight: "$(tensors[1])", bias: "$(tensors[2])"}
  - {<<: *crossing, set: crossed_units}
  - {set: matrix_sparse, args: {input: $sparse, weight: {shape: [$columns, $terms], dtype: $dtype}}}
scenarios:
  example:
    args: {input: {data: [[1, 2]]}, weight: {data: [[1, 10], [100, 1000]]}, bias: {data: [0.5, -1]}}
    expect: [[21.5, 2099]]
  layers:
    doc: One token, a few and many take kernels of their own. A half type must add in float32.
    matrix: {dtype: floating, tokens: [[1], [1, 1], [2, 3], [35]], sizes: [[64, 96], [259, 7], [7, 259]], bias_layout: [contiguous, stepped]}
    args:
      input: {shape: "$(tokens + sizes[:1])", dtype: $dtype}
      weight: {shape: "$(sizes[::-1])", dtype: $dtype}
      bias: {shape: "$(sizes[1:])", dtype: $dtype, layout: $bias_layout}
  weight_is_a_vector:
    args: {input: {shape: [2, 3]}, weight: {shape: [3]}}
    expect: {shape: [2]}
  do_not_fit:
    matrix: {weight: {transposed: {shape: [3, 4]}, wider: {shape: [4, 3], dtype: float64}}}
    args: {input: {shape: [2, 3]}, weight: $weight}
    raises: weight has a row for each output, in the input's dtype
  not_finite:
    doc: A kernel that skips zeros loses the NaN that they make.
    matrix: {dtype: floating, value: [nan, inf, -inf]}
    args:
      input: {data: [[$value, 1, 2], [3, 1, 2]], dtype: $dtype}
      weight: {data: [[0, 1, -2], [2, 0, 3]], dtype: $dtype}
  zero_dim_bias:
    args: {input: {shape: [3, 4]}, weight: {shape: [2, 4]}, bias: {shape: []}}
  many_tokens:
    doc: The gradients of weight and bias are sums over them, which stall in a half type.
    matrix: {dtype: half, tokens: [[2053], [7, 587]]}
    args:
      input: {shape: "$(tokens + [3])", dtype: $dtype, values: positive}
      weight: {shape: [2, 3], dtype: $dtype}
      bias: {shape: [2], dtype: $dtype}
  blocks_of_real_models:
    matrix: {sizes: {one_token: [1, 1024, 72], whole_tiles: [128, 128, 128]}, dtype: [float16, float32]}
    args:
      input: {shape: "$([1] + sizes[:2])", dtype: $dtype, values: small}
      weight: {shape: "$([sizes[2], sizes[1]])", dtype: $dtype, values: small}
      bias: {shape: "$(sizes[2:])", dtype: $dtype, values: small}
  no_features:
    args: {input: {shape: [2, 3, 0]}, weight: {shape: [4, 0]}, bias: {shape: [4]}}
  square_or_one_feature:
    doc: A square weight still fits the wrong way round, and one feature or output takes the routine for vectors.
    pairwise: true
    matrix:
      dtype: [half, float32]
      tokens: [[], [1], [4], [4, 1], [1, 4], [2, 4, 4]]
      sizes: [[4, 4], [1, 4], [4, 1], [1, 1]]
      given: [none, each, one]
    args:
      input: {shape: "$(tokens + sizes[1:])", dtype: $dtype, values: small}
      weight: {shape: $sizes, dtype: $dtype, values: small}
      bias: "$(null if given == 'none' else {'shape': sizes[:1] if given == 'each' else [1], 'dtype': dtype, 'values': 'nonzero'})"
  few_tokens:
    doc: Kernels for a few tokens are unrolled for each count, and for each width.
    sample: 36
    matrix: {tokens: [[], [2], [3], [4], [6], [7], [8], [12], [17], [4, 1], [2, 2, 2]], features: [16, 80, 384, 512], dtype: [half, float32], biased: [false, true]}
    let: {outputs: 32, layout: contiguous, weight_layout: contiguous}
    args: &layer
      input: {shape: "$(tokens + [features])", dtype: $dtype, layout: $layout, values: small}
      weight: {shape: [$outputs, $features], dtype: $dtype, layout: $weight_layout, values: small}
      bias: "$({'shape': [outputs], 'dtype': dtype, 'range': [16, 64]} if biased else null)"
  layouts_of_tiles:
    doc: Tiled kernels are written for each pair of layouts, and check the bounds of each dim apart.
    pairwise: true
    matrix:
      dtype: [half, float32]
      tokens: [[64], [67], [2, 32]]
      features: [1, 64, 67]
      outputs: [1, 10, 64, 67]
      layout: [contiguous, transposed, offset, padded]
      weight_layout: [contiguous, transposed, offset]
      biased: [false, true]
    args: *layer
  one_long_dim:
    doc: A long sum is split among blocks, of which only one may add the bias.
    matrix: {sizes: [[1, 4096, 32], [4, 2048, 32], [2, 768, 10], [32, 256, 1], [2, 16, 1000], [2, 4, 4104]], dtype: [half, float32]}
    let: {tokens: "$(sizes[:1])", features: "$(sizes[1])", outputs: "$(sizes[2])", layout: contiguous, weight_layout: contiguous, biased: true}
    args: *layer
  square_tiles:
    doc: A tiled kernel that takes a layout for the other one still finds sizes that fit.
    matrix: {dtype: [half, float32], layout: [contiguous, transposed, offset], weight_layout: [contiguous, transposed]}
    let: {tokens: [64], features: 64, outputs: 64, biased: true}
    args: *layer
  whole_and_ragged_tiles:
    doc: Each dim has a bounds check of its own, which a kernel drops if the wrong dim is whole.
    matrix: {tokens: [[32], [35]], features: [48, 51], outputs: [64, 67], dtype: [float16, float32]}
    let: {layout: contiguous, weight_layout: contiguous, biased: true}
    args: *layer
  one_vector:
    doc: An input without a batch takes the routine for vectors, which has a step of its own.
    matrix: {dtype: [float16, float32], layout: [contiguous, stepped], biased: [false, true]}
    let: {tokens: [], features: 19, outputs: 5, weight_layout: contiguous}
    args: *layer
