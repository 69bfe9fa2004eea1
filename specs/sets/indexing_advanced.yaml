format: 1
set: indexing_advanced
doc: >-
  NumPy's advanced indexing of `self` by a list of `indices`, in which null stands for a whole dim.
  No element is named twice. The variable `sizes` is the shape of what is selected.
scenarios:
  placement:
    doc: The indices' dims stay in place if the indexed dims are neighbours, and else come first.
    matrix:
      dtype: [int16, float32]
      layout: [contiguous, channels_last, stepped]
      form:
        first: {indices: [&a {data: [2, 0], dtype: int64}], sizes: [2, 4, 5, 3]}
        second: {indices: [null, *a], sizes: [3, 2, 5, 3]}
        last: {indices: [null, null, null, *a], sizes: [3, 4, 5, 2]}
        trailing_null: {indices: [*a, null], sizes: [2, 4, 5, 3]}
        leading_pair: {indices: [*a, &b {data: [1, 2], dtype: int64}], sizes: [2, 5, 3]}
        middle_pair: {indices: [null, *a, *b], sizes: [3, 2, 3]}
        apart: {indices: [*a, null, *b], sizes: [2, 4, 3]}
        apart_after_null: {indices: [null, *a, null, *b], sizes: [2, 3, 5]}
        all: {indices: [*a, *b, *b, *a], sizes: [2]}
        matrix: {indices: [null, {data: [[3, 0], [1, 2]], dtype: int64}], sizes: [3, 2, 2, 5, 3]}
        outer: {indices: [null, &c {data: [[3], [0], [1]], dtype: int64}, *a], sizes: [3, 3, 2, 3]}
        outer_apart: {indices: [null, *c, null, *a], sizes: [3, 2, 3, 5]}
        scalar: {indices: [null, &d {data: 1, dtype: int64}], sizes: [3, 5, 3]}
        scalar_apart: {indices: [null, *d, null, *a], sizes: [2, 3, 5]}
        scalars: {indices: [*d, *d, *d, *d], sizes: []}
        empty: {indices: [null, {shape: [0], dtype: int64}], sizes: [3, 0, 5, 3]}
    let: {sizes: $form.sizes}
    args: &form
      self: {shape: [3, 4, 5, 3], dtype: $dtype, layout: $layout}
      indices: $form.indices
  masks:
    doc: A mask stands for the positions of its true elements, in row-major order, one index a dim.
    matrix:
      dtype: [int16, float32]
      layout: [contiguous, channels_last]
      form:
        first: {indices: [&m {data: [1, 0, 1], dtype: bool}], sizes: [2, 4, 5, 3]}
        last: {indices: [null, null, null, *m], sizes: [3, 4, 5, 2]}
        two_dims: {indices: [null, {data: [0, 1, 0], shape: [4, 5], dtype: bool}], sizes: [3, 7, 3]}
        transposed:
          indices: [{data: [0, 1, 1, 0, 0], shape: [3, 4], dtype: bool, layout: transposed}]
          sizes: [5, 5, 3]
        all_dims: {indices: [{data: [0, 0, 1, 0], shape: [3, 4, 5, 3], dtype: bool}], sizes: [45]}
        none_true: {indices: [{data: [0, 0, 0], dtype: bool}], sizes: [0, 4, 5, 3]}
        all_true: {indices: [{data: [1, 1, 1], dtype: bool}], sizes: [3, 4, 5, 3]}
        with_indices: {indices: [*m, *a], sizes: [2, 5, 3]}
        two_masks_apart: {indices: [*m, null, null, *m], sizes: [2, 4, 5]}
    let: {sizes: $form.sizes}
    args: *form
  uint8_is_a_mask:
    let: {dtype: float32, sizes: [2, 2]}
    args: {self: {shape: [3, 2]}, indices: [{data: [1, 0, 2], dtype: uint8}]}
  negative_indices:
    doc: Each counts from the end of its own dim.
    matrix: {index_dtype: [int32, int64], index_layout: [contiguous, stepped, offset]}
    let: {dtype: float32, sizes: [4]}
    args:
      self: {shape: [3, 5]}
      indices:
        - {data: [-1, -3, 0, 1], dtype: $index_dtype, layout: $index_layout}
        - {data: [-5, 4, -2, -1], dtype: $index_dtype}
  index_layouts:
    matrix: {index_dtype: [int32, int64], index_layout: writable}
    let: {dtype: float32, sizes: [2, 2, 3, 2]}
    args:
      self: {shape: [13, 2]}
      indices: [{shape: [2, 2, 3], values: distinct, dtype: $index_dtype, layout: $index_layout}]
  index_out_of_range:
    doc: Some of these stay inside the storage, or would if cut to 32 bits.
    matrix: {value: [3, 7, -4, 4294967296], at: [0, -1], nulls: [0, 1]}
    let: {dtype: float32, sizes: []}
    args:
      self: {shape: [3, 3]}
      indices: "$([null] * nulls + [{'data': [0, 1], 'set': {at: value}, 'dtype': 'int64'}])"
    raises: an index is out of range
  second_index_out_of_range:
    let: {dtype: float32, sizes: []}
    args: {self: {shape: [4, 2]}, indices: [*a, *b]}
    raises: an index is out of range
  index_into_an_empty_dim:
    let: {dtype: float32, sizes: []}
    args: {self: {shape: [0, 3]}, indices: [{data: [0], dtype: int64}]}
    raises: an index is out of range
  too_many_indices:
    matrix: {shape: [[], [3]]}
    let: {dtype: float32, sizes: []}
    args: {self: {shape: $shape}, indices: [*a, *b]}
    raises: there are more indices than dims
  indices_do_not_broadcast:
    let: {dtype: float32, sizes: []}
    args: {self: {shape: [3, 3]}, indices: [*a, {data: [0, 1, 2], dtype: int64}]}
    raises: the indices must broadcast together
  mask_of_wrong_shape:
    matrix: {mask: [[2], [4], [1], [3, 1], [2, 3]]}
    let: {dtype: float32, sizes: []}
    args: {self: {shape: [3, 2]}, indices: [{data: 0, set: {0: 1}, shape: $mask, dtype: bool}]}
    raises: a mask must have the shape of the dims that it covers
  index_of_wrong_dtype:
    matrix: {index_dtype: [int16, float32]}
    let: {dtype: float32, sizes: []}
    args: {self: {shape: [3]}, indices: [{data: [0, 1], dtype: $index_dtype}]}
    raises: indices must be int32, int64 or masks
  rank_six:
    let: {dtype: float32, sizes: [3, 2, 2, 2, 2]}
    args: {self: {shape: [2, 4, 2, 3, 3, 2]}, indices: [null, *c, null, *b, *a]}
  indices_that_look_like_a_slice:
    doc: A port that makes a slice of them goes wrong at -1, where they pass 0, or where only their ends fit.
    sample: 18
    matrix:
      places: [[-1], [0], [3], [-2, -1], [-1, 0, 1], [0, 1, 2, 3], [0, 2, 1, 3], [3, 2, 1, 0], [1, 3]]
      dim: [0, 1, 2]
      dtype: [int64, half, float32]
    let: {sizes: "$([len(places) if d == dim else 4 for d in range(3)])"}
    args:
      self: {shape: [4, 4, 4], dtype: $dtype}
      indices: "$([null] * dim + [{'data': places, 'dtype': 'int64'}])"
  indices_of_real_models:
    doc: The indices broadcast across ranks, and a dim of size 1 stays in the result.
    sample: 14
    matrix:
      dtype: [bool, half, float32]
      form:
        last_tokens: {shape: [3, 5, 4], indices: [&rows {data: [0, 1, 2], dtype: int64}, {data: [-1, 2, 0], dtype: int64}], sizes: [3, 4]}
        one_sequence: {shape: [1, 5, 4], indices: [{data: [0], dtype: int64}, *rows], sizes: [3, 4]}
        positions: {shape: [5, 4], indices: [{data: [[1, 2, 4]], dtype: int64}], sizes: [1, 3, 4]}
        padding:
          shape: [2, 5]
          indices: [{data: [0, 1], shape: [2, 1, 1, 1], dtype: int64}, {data: [4, 0, 2], shape: [1, 1, 1, 3], dtype: int64}]
          sizes: [2, 1, 1, 3]
        grid:
          shape: [2, 3, 4, 5]
          indices: [{data: [1, 0], shape: [2, 1, 1], dtype: int64}, null, {data: [[3], [0]], dtype: int64}, *rows]
          sizes: [2, 2, 3, 3]
        tokens: {shape: [2, 3, 4], indices: [{data: [[0, 1, 1], [1, 0, 1]], dtype: bool}], sizes: [4, 4]}
        one_token: {shape: [1, 3, 4], indices: [{data: [[0, 0, 1]], dtype: bool}], sizes: [1, 4]}
    let: {sizes: $form.sizes}
    args: {self: {shape: $form.shape, dtype: $dtype}, indices: $form.indices}
  masks_that_are_nearly_uniform:
    doc: A port may take a mask with one true element for an index, or skip one that is all true.
    matrix: {shape: [[1], [5], [4, 3], [2, 3, 2]], marked: [none, one, all_but_one, all]}
    let:
      dtype: float32
      count: "$(int({'none': 0, 'one': 1, 'all_but_one': prod(shape) - 1, 'all': prod(shape)}[marked]))"
      sizes: [$count]
    args: {self: {shape: $shape}, indices: [{shape: $shape, dtype: bool, trues: $count}]}
  every_choice_of_indexed_dims:
    doc: Converters transpose before and after a gather, in another way for each choice and each rank of the indices.
    matrix:
      rank: [1, 2, 3, 4]
      dims: [[0], [1], [2], [3], [0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3], [0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3], [0, 1, 2, 3]]
      block: [[2], [2, 2]]
    where: max(dims) < rank
    let:
      dtype: float32
      shape: $([4, 5, 6, 4][:rank])
      kept: $([shape[d] for d in range(rank) if d not in dims])
      place: $(dims[0] if dims[-1] - dims[0] < len(dims) else 0)
      sizes: $(kept[:place] + block + kept[place:])
    args:
      self: {shape: $shape}
      indices: >-
        $([{'data': [-1, 0, 2, 1, -1, 0, 2][d:d + 2 * len(block)], 'shape': block, 'dtype': 'int64'} if d in dims else null
        for d in range(dims[-1] + 1)])
  every_place_of_a_mask:
    doc: The dims that it covers become one, between those before and those after it.
    matrix: {rank: [2, 3, 4], first: [0, 1, 2, 3], covered: [1, 2, 3]}
    where: first + covered <= rank
    let: {dtype: float32, shape: "$([3, 4, 3, 5][:rank])", sizes: "$(shape[:first] + [2] + shape[first + covered:])"}
    args:
      self: {shape: $shape}
      indices: "$([null] * first + [{'shape': shape[first:first + covered], 'dtype': 'bool', 'trues': 2}])"
  thousands_of_pairs:
    doc: Both indices must advance from block to block, and stay exact beside a half type.
    matrix: {dtype: [half, float32], inner: [[], [2]]}
    let: {sizes: "$([2307] + inner)"}
    args:
      self: {shape: "$([3, 2309] + inner)", dtype: $dtype}
      indices: [{shape: [2307], dtype: int64, range: [-3, 2]}, {data: $(tensor(range(2307)) * 7 % 2309), dtype: int64}]
  positions_in_each_dim_of_a_cache:
    doc: A step of decoding names one position, whose dim must stay.
    matrix: {dtype: half, dim: [0, 1, 2], places: [[2], [3, 0, 1]]}
    let: {sizes: "$([len(places) if d == dim else 4 for d in range(3)] + [16])"}
    args:
      self: {shape: [4, 4, 4, 16], dtype: $dtype}
      indices: "$([null] * dim + [{'data': places, 'dtype': 'int64'}])"
