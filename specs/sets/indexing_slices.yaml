format: 1
set: indexing_slices
doc: >-
  Writes the slices of `self` along `dim` that a vector `index` names; none is named twice. The spec
  adds what is written, which has the shape `sizes`.
let: {dtypes: all}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: $dtypes
      size_class: nonempty
      rank: [1, 2, 3, 4, 5]
      layout: crossed
      dim: [0, 1, 2, -1]
      index_layout: [contiguous, stepped, offset]
      source_layout: crossed
    let:
      shape: $(shape_of(size_class, rank))
      places: $(range(shape[dim] - 1, -1, -2)[:35])
      sizes: $([len(places) if d == dim % rank else shape[d] for d in range(rank)])
    where: dim < rank and (size_class[:4] not in ['long', 'all_'] or dtype != 'complex128' and 'padded' not in [layout, source_layout])
    args: &call
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: small}
      dim: $dim
      index: {data: $places, dtype: int64, layout: $index_layout}
  in_place:
    in_place: true
    matrix: {dtype: [bfloat16, float32], layout: writable, dim: [0, 1, -1]}
    let: {shape: [3, 3, 4, 3], places: [2, 0], index_layout: contiguous, source_layout: contiguous, sizes: "$([2 if d == dim % 4 else shape[d] for d in range(4)])"}
    args: *call
    expect: {view_of: self}
  no_indices:
    let: {dtype: float32, shape: [3, 4], dim: 0, places: [], sizes: [0, 4], layout: contiguous, index_layout: contiguous, source_layout: contiguous}
    args: *call
    expect: {data: $self, view_of: nothing}
  index_out_of_range:
    matrix: {places: [[3], [-4], [4294967296]], dim: [0, 1]}
    let: {dtype: float32, shape: [3, 3], sizes: "$([3, 1] if dim else [1, 3])", layout: contiguous, index_layout: contiguous, source_layout: contiguous}
    args: *call
    raises: an index is out of range
  dims_from_the_back:
    matrix: {dim: [-2, -3]}
    let: {dtype: float32, shape: [3, 3, 3], places: [2, 0], sizes: "$([2 if d == dim % 3 else 3 for d in range(3)])", layout: contiguous, index_layout: contiguous, source_layout: contiguous}
    args: *call
  indices_that_look_like_a_slice:
    doc: They may name every slice and still be out of order, or be a run in all but the middle.
    sample: 16
    matrix: {dtype: $dtypes, places: [[0], [3], [1, 2], [0, 1, 2, 3], [0, 2, 1, 3], [1, 2, 3, 0]], rank: [1, 2, 4], dim: [0, -2, -1]}
    where: dtype in ['float16', 'bfloat16', 'float32'] and -dim <= rank
    let: {shape: "$([4] * rank)", sizes: "$([len(places) if d == dim % rank else 4 for d in range(rank)])", layout: contiguous, index_layout: contiguous, source_layout: contiguous}
    args: *call
  each_dim_of_higher_ranks:
    doc: Ports move the dim to the front, and must move it back by the inverse permutation.
    matrix: {rank: [3, 4, 5], dim: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4]}
    where: -rank <= dim < rank
    let:
      dtype: $('float32' if dim >= 0 else 'bfloat16' if dim % 2 else 'float16')
      shape: $([3, 4, 3, 5, 3][:rank])
      places: [2, 0]
      sizes: $([2 if d == dim % rank else shape[d] for d in range(rank)])
      layout: contiguous
      index_layout: contiguous
      source_layout: contiguous
    args: *call
  many_indices_or_wide_slices:
    doc: Kernels share either the indices or the slice among blocks, and a half type cannot hold these indices.
    matrix: {dtype: $dtypes, along: {first: [[4201, 3], 0], last: [[2, 4201], 1], hidden: [[3, 4096], 0], odd: [[3, 1031], 0], single: [[3, 2], 1]}}
    where: dtype in ['float16', 'bfloat16', 'float32']
    let:
      shape: $(along[0])
      dim: $(along[1])
      places: $(range(shape[dim] - 1, -1, -2))
      sizes: $([len(places) if d == dim else shape[d] for d in range(2)])
      layout: contiguous
      index_layout: contiguous
      source_layout: contiguous
    args: *call
  slices_past_16_bits:
    doc: An index that is cut to 16 bits still names a slice, but the wrong one.
    matrix: {dtype: $dtypes}
    where: dtype in ['float16', 'float32']
    let: {shape: [66001, 2], dim: 0, places: [66000, 0, 65537, 32769], sizes: [4, 2], layout: contiguous, index_layout: contiguous, source_layout: contiguous}
    args: *call
