format: 1
op: argsort
signature:
  - argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
  - argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
doc: The positions that would sort `dim`. NaN is the largest. Ties keep their order only if `stable`.
unspecified:
  - {kind: value, where: not stable and len(unique(self)) < numel(self), reason: The order of ties is open. The law accepts any.}
laws:
  sorts: equal(flip(gather(self, dim, out), [dim]) if descending else gather(self, dim, out), sort(self, dim) if rank(self) else self)
use:
  - {set: sort, matrix: {descending: [false, true]}, args: {stable: true, descending: $descending}}
  - &along {set: crossed_dim, let: {dtypes: real}, matrix: {descending: [false, true]}, args: {descending: $descending}}
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  descending_keeps_ties_in_order:
    args: {self: {data: [1, 2, 1, 2]}, stable: true, descending: true}
    expect: [1, 3, 0, 2]
  infinity_beside_the_largest_number:
    args: {self: {data: [inf, max, -inf, min]}, stable: true}
    expect: [2, 3, 1, 0]
  long_rows_and_columns:
    doc: Several slices, each longer than one block can sort.
    matrix: {dim: [0, 1]}
    args: {self: {shape: "$([3, 8209] if dim else [8209, 3])", values: normal}, stable: true, dim: $dim, descending: $(dim == 0)}
  bools:
    args: {self: {shape: [3, 19], dtype: bool}, stable: true, descending: true}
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
