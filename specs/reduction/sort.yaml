format: 1
op: sort
signature:
  - sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
  - sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
  - sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
doc: >-
  Orders the elements along `dim`, and says where each came from. NaN is larger than everything.
  Equal elements keep their order only if `stable`.
unspecified:
  - kind: value
    result: 1
    where: not stable and len(unique(self)) < numel(self)
    reason: The order of ties is open. The laws accept any.
  - {kind: signed_zero, where: not stable, reason: 0.0 and -0.0 are a tie.}
laws:
  in_order: equal(flip(out[0], [dim]) if descending else out[0], sort(self, dim))
  indices_lead_to_the_values: equal(gather(self, dim, out[1]), out[0])
  zeros_keep_their_sign: (out[0] != 0) | (signbit(gather(self, dim, out[1])) == signbit(out[0]))
  each_index_once: equal(sort(out[1], dim), cumsum(broadcast(1, shape(self)), dim) - 1)
gradients:
  where: >-
    stable or len(unique(self)) == numel(self) or
    all([all(take(sort(self, dim), dim, range(n - 1)) < take(sort(self, dim), dim, range(1, n)))
    for n in [shape(self)[dim]]])
  reason: The gradient follows the order of ties, which is open.
use:
  - {set: sort, matrix: {descending: [false, true]}, args: {descending: $descending}}
  - set: shape_out
    rename: {out: values}
    args:
      self: {shape: [3, 4], dtype: $dtype, values: distinct}
      dim: 0
      descending: true
      indices: {shape: $out_shape, dtype: int64, layout: $layout}
  - &along
    set: crossed_dim
    let: {dtypes: [bool, real]}
    matrix: &direction {descending: [false, true]}
    args: {descending: $descending}
  - set: crossed_dim
    prefix: stable_
    let: {dtypes: real, sizes: [ragged, tiled, many_rows]}
    matrix: *direction
    args: {stable: true, descending: $descending}
  - {set: large, let: {sizes: [16777219]}, args: {stable: true, dim: 0}}
  - {set: unrepeating, args: {stable: true}}
  - {set: shape_column_major, args: {dim: 1}}
  - {<<: *along, set: crossed_vast_dim}
  - {set: short_rows, args: {dim: 1, stable: true}}
scenarios:
  last_dim_and_rising_unless_told:
    args: {self: {data: [[3, 1, 2], [-1, 5, 0]]}}
    expect: {data: [[[1, 2, 3], [-1, 0, 5]], [[1, 2, 0], [0, 2, 1]]], dtype: [float32, int64]}
  bools:
    matrix: {dtype: [bool], descending: [false, true], dim: [0, 1]}
    args: {self: {shape: [5, 19], dtype: $dtype}, dim: $dim, descending: $descending}
  stable:
    doc: A descending sort is not the reverse of a rising one.
    matrix: {dtype: [bool, real], descending: [false, true], shape: [[9], [70, 2]]}
    args:
      self: {shape: $shape, dtype: $dtype, values: small}
      stable: true
      dim: 0
      descending: $descending
  stable_and_long:
    matrix: {dtype: [int32, float32], descending: [false, true], size: [1031, 33001]}
    where: size < 5000 or dtype == 'int32'
    args: {self: {shape: [$size], dtype: $dtype, values: small}, stable: true, descending: $descending}
  stable_in_any_layout:
    matrix: {layout: strided, dim: [0, -1], descending: [false, true]}
    args:
      self: {shape: [5, 2, 6], layout: $layout, values: small}
      stable: true
      dim: $dim
      descending: $descending
  stable_among_nans_and_zeros:
    matrix:
      dtype: floating
      data: {nans: [nan, 1, nan, inf, nan], zeros: [0.0, -0.0, 1, -0.0, 0.0]}
      descending: [false, true]
    args: {self: {data: $data, shape: [25], dtype: $dtype}, stable: true, descending: $descending}
  stability_not_asked_for:
    matrix: {stable: [false, null]}
    args: {self: {shape: [3, 20], values: small}, stable: $stable}
  indices_out_of_wrong_dtype:
    args: {self: {shape: [3]}, values: {shape: [3]}, indices: {shape: [3], dtype: int32}}
    raises: indices must be int64
  long_rows_and_columns:
    doc: Several slices, each longer than one block can sort.
    matrix: {dim: [0, 1]}
    args: {self: {shape: "$([3, 8209] if dim else [8209, 3])", values: normal}, stable: true, dim: $dim, descending: $(dim == 0)}
  wide_unsigned_integers:
    matrix: {dtype: [uint16, uint32]}
    args: {self: {shape: [35], dtype: $dtype, values: wide}}
  stability_with_every_option:
    doc: Routers sort a few distinct ids so, and a port may take `stable` for the direction.
    pairwise: true
    matrix: {dtype: [int64, half, float32], stable: [false, true], descending: [false, true], dim: [0, 1, -1]}
    args: {self: {shape: [5, 35, 4], dtype: $dtype, values: small}, stable: $stable, dim: $dim, descending: $descending}
  ties_with_the_padding:
    doc: A network pads a slice with the limit of the dtype, and a padded position must not take the place of a real one.
    pairwise: true
    matrix: {dtype: [uint8, int32, int64, half, float32], size: [5, 35, 1031], descending: [false, true]}
    let: {ends: "$([inf, -inf] if category(dtype) == 'floating' else ['max', 'min'])"}
    args: {self: {data: "$(ends + [1] + ends)", shape: [2, $size], dtype: $dtype}, stable: true, descending: $descending}
  long_stable_sort_of_few_keys:
    doc: Tokens are grouped by expert so, and equal keys must keep their order from block to block.
    matrix: {dtype: [int32, int64, float32], descending: [false, true]}
    args: {self: {shape: [4099], dtype: $dtype, values: small}, stable: true, dim: 0, descending: $descending}
  logits_of_a_batch:
    doc: Nucleus sampling sorts rows that are longer than a block, and must keep them apart.
    matrix: {dtype: half}
    args: {self: {shape: [2, 32003], dtype: $dtype}, dim: -1, descending: true}
