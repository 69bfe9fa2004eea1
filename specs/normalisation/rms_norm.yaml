format: 1
op: rms_norm
signature:
  - rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
doc: "`input / sqrt(mean(input ** 2) + eps) * weight`, over the last dims. Unless given, eps is that of the dtype in which it works."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: out * (1 if dtype(out) in ['float16', 'bfloat16'] else max(1, prod(normalized_shape) / 32))
  reason: A sum whose error grows with its length. Half types work in float32, and may round before the weight.
unspecified:
  - {kind: stride, where: not is_dense(input), reason: torch keeps a permuted layout on some devices only.}
use:
  - &crossing
    set: crossed
    let: {dtypes: floating, ranks: [1, 2, 3, 4, 5]}
    rename: {self: input}
    matrix: {dims: [1, 2], weight_layout: crossed, weighted: [true, false]}
    where: dims <= rank and 0 not in shape[-dims:]
    args:
      normalized_shape: $(shape[-dims:])
      weight: "$({'shape': shape[-dims:], 'dtype': dtype, 'layout': weight_layout} if weighted else null)"
      eps: 1e-5
  - {<<: *crossing, set: crossed_slices}
  - {<<: *crossing, set: crossed_rows}
  - {<<: *crossing, set: crossed_units}
  - {<<: *crossing, set: crossed_vast}
  - set: mixed_dtypes
    let: {names: [input, weight], shapes: [[3, 19], [19]], odd: [weight]}
    args: {input: "$(tensors[0])", weight: "$(tensors[1])", normalized_shape: [19], eps: 1e-5}
  - {set: short_rows, rename: {self: input}, args: {normalized_shape: [3], eps: 0.5}}
scenarios:
  example:
    doc: The mean is not taken off.
    args: {input: {data: [3, 3]}, normalized_shape: [2], weight: {data: [2, 4]}, eps: 7}
    expect: [1.5, 3]
  eps:
    doc: It is added under the root.
    matrix: {dtype: [float32, float64], small: [null, 0, 1e-6, 0.1]}
    args: {input: {shape: [2, 67], dtype: $dtype, range: [-0.001, 0.001]}, normalized_shape: [67], eps: $small}
  squares_leave_float16:
    matrix: {dtype: half, size: [900, 0.0001], length: [67, 4096]}
    args: {input: {shape: [2, $length], dtype: $dtype, range: [$(-size), $size]}, normalized_shape: [$length], eps: 1e-12}
  special_rows:
    matrix: {dtype: floating, value: [0, nan]}
    args: {input: {data: "$([value] * 5 + [1, 2, 3, 4, 5])", shape: [2, 5], dtype: $dtype}, normalized_shape: [5], eps: 1e-5}
  shape_is_not_the_last_dims:
    matrix: {normalized: [[3], [1], [4, 3]]}
    args: {input: {shape: [3, 4]}, normalized_shape: $normalized}
    raises: normalized_shape must be one or more of the input's last dims
  infinite_element:
    doc: It becomes NaN, and the rest of its row zero.
    matrix: {dtype: floating}
    args: {input: {shape: [2, 5], dtype: $dtype, values: positive, set: {1: inf}}, normalized_shape: [5], eps: 1e-5}
  negative_zeros:
    args: {input: {data: [-0.0, 0.0, 1], shape: [2, 18]}, normalized_shape: [18]}
  eps_of_a_half_type:
    doc: By default it is that of float32, in which the mean is worked out.
    requires: torch>=2.13
    args: {input: {shape: [2, 67], dtype: float16, range: [-0.01, 0.01]}, normalized_shape: [67]}
  dims_and_weight:
    doc: A port that normalises the last dim alone, or looks for the first dim of that size, takes the wrong ones.
    pairwise: true
    matrix:
      dtype: [half, float32]
      split: {whole: [[], [1, 3, 4]], cube: [[3], [3, 3]], three: [[2], [2, 3, 2]], last_is_one: [[3], [9, 1]], one_token: [[1, 1], [9]]}
      weighted: [false, true]
      small: [null, 0, 2]
    where: small != null or dtype == 'float32'    # see eps_of_a_half_type
    args:
      input: {shape: "$(split[0] + split[1])", dtype: $dtype}
      normalized_shape: $(split[1])
      weight: "$({'shape': split[1], 'dtype': dtype} if weighted else null)"
      eps: $small
  large_weight_and_input:
    doc: Their product overflows float16, so the input must be normalised first.
    matrix: {length: [67, 1024]}
    args: {input: {shape: [2, $length], dtype: float16, range: [1000, 6000]}, normalized_shape: [$length], weight: {shape: [$length], dtype: float16, range: [20, 40]}, eps: 1e-6}
  widths_of_real_models:
    doc: Fused kernels are built for each width.
    matrix: {width: [96, 384, 768, 896, 1280, 1536, 2048, 2560, 3072, 3584, 5120], dtype: [half, float32]}
    args: {input: {shape: [1, 3, $width], dtype: $dtype}, normalized_shape: [$width], weight: {shape: [$width], dtype: $dtype}, eps: 1e-6}
  scales_of_wide_rows:
    doc: Small rows show a wrong eps, and a row of padding is zero only because of it.
    matrix: {dtype: [half, float32], small: [1e-5, 1e-6]}
    args: {input: {data: "$(reshape([0, 0.001, 900], [3, 1]) * (tensor(range(256)) * 5 % 67 - 30) / 32)", dtype: $dtype}, normalized_shape: [256], eps: $small}
  heads_of_one_projection:
    doc: Queries are a slice of a wider tensor, so the dims before the last cannot be folded into one.
    matrix: {dtype: [half, float32], rank: [2, 3, 4]}
    args:
      input: {shape: "$([2, 17, 2, 64][-rank:])", strides: "$([6528, 384, 64 if rank > 2 else 192, 1][-rank:])", dtype: $dtype}
      normalized_shape: [64]
      weight: {shape: [64], dtype: $dtype}
      eps: 1e-6
  many_wide_rows:
    doc: Several rows share a block, or one block takes rows in turn.
    matrix: {dtype: [half, float32], rows: [35, 259]}
    args: {input: {shape: [$rows, 256], dtype: $dtype}, normalized_shape: [256], weight: {shape: [256], dtype: $dtype}, eps: 1e-6}
  many_normalized_dims:
    doc: A port that keeps the batch dim apart, or stops at two dims, takes too few.
    matrix: {rank: [4, 5], dims: [3, 4], weighted: [false, true]}
    args: {input: {shape: "$([3] * rank)"}, normalized_shape: "$([3] * dims)", weight: "$({'shape': normalized_shape} if weighted else null)", eps: 1e-5}
  default_eps_of_float32:
    doc: The mean square equals it here. Only a law rules out the answer in double precision.
    args: {input: {data: "$(eps('float32') ** 0.5)", shape: [2, 35]}, normalized_shape: [35]}
    laws: {eps_is_added: "all(abs(out - 0.5 ** 0.5) < 0.001)"}
