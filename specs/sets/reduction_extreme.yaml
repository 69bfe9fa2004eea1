format: 1
set: reduction_extreme
doc: Finds the largest or the smallest element along one `dim`, or its position.
let:
  dtypes: [bool, real]
  sign: 1   # -1 for the smallest
  dims: [0, 1, 2, -2, -1]    # for crossed_reduction
use:
  - set: reduction
    let: {dtypes: $dtypes, ground: $(int(sign < 0)), needle: $(int(sign > 0))}
    skip: {empty_slices: they have no extreme}
  - set: reduction_whole
    let: {dtypes: $dtypes, ground: $(int(sign < 0)), needle: $(int(sign > 0))}
    skip: {whole_empty: it has no extreme}
  - reduction_special
  - set: crossed_reduction
    let:
      dtypes: $dtypes
      dims: $dims
      sizes: nonempty
      values: mixed
      marks: "$({-1: 'max' if sign > 0 else 'min'} if long else {})"
  - {set: crossed, prefix: whole_, let: {dtypes: $dtypes, sizes: [ragged, tiled, many_rows]}}
scenarios:
  ties:
    doc: Where a position is returned, it is the first, also if a later vector lane or block has one.
    matrix: {dtype: $dtypes, shape: [[5, 6], [3, 70]], dim: [0, 1]}
    args:
      self: {shape: $shape, dtype: $dtype, values: small}
      dim: $dim
  ties_in_any_layout:
    matrix: {dtype: [int32, float32], layout: all, shape: [[4, 9], [2, 4099]], dim: [0, 1]}
    where: shape[1] < 100 or dim and layout in ['contiguous', 'transposed']
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: small}
      dim: $dim
  nothing_beats_the_start:
    doc: A search that starts from 0, from a finite limit or from position -1 shows here.
    matrix: {dtype: real, dim: [0, 1]}
    let:
      limit: $(lowest(dtype) if sign > 0 else highest(dtype))
      worst: "$(-sign * inf if category(dtype) == 'floating' else limit)"
      near: $(next_up(limit, dtype, sign))
    args:
      self:
        data: [[$worst, $worst, $worst], [$worst, $limit, $worst], [$worst, $limit, $near]]
        dtype: $dtype
      dim: $dim
  neighbours:
    doc: Values that a comparison in a narrower type takes for equal.
    matrix: {dtype: real, dim: [0, 1]}
    let:
      low: "$(1 if category(dtype) == 'floating' else highest(dtype) - 2)"
      mid: $(next_up(low, dtype))
      high: $(next_up(low, dtype, 2))
    args:
      self: {data: [[$mid, $low, $high], [$low, $high, $mid], [$high, $mid, $low]], dtype: $dtype}
      dim: $dim
  infinity_beats_the_limit:
    matrix: {dtype: floating, dim: [0, 1]}
    args:
      self: {data: [[max, inf, max], [inf, min, -inf], [min, -inf, max]], dtype: $dtype}
      dim: $dim
  whole_of_neighbours:
    doc: All on the far side of zero, too.
    matrix: {dtype: [int32, int64, float32, float64], at: [0, 1, 2]}
    let:
      far: "$(-sign * (1 if category(dtype) == 'floating' else highest(dtype) - 2))"
      best: $(next_up(far, dtype, sign))
    args:
      self: {data: $far, set: '$({at: best})', shape: [3], dtype: $dtype}
  nan_beats_everything:
    doc: Also an infinity before it. Of several, the first counts.
    matrix: {dtype: floating, dim: [0, 1]}
    args:
      self:
        data: [[inf, -inf, nan, 1], [1, nan, inf, nan], [nan, nan, nan, nan], [-inf, inf, 2, nan]]
        dtype: $dtype
      dim: $dim
  negative_nan:
    doc: A kernel that orders floats by their bits puts it at the other end.
    matrix: {dtype: floating}
    args: {self: {data: [1, $(-nan), -1], dtype: $dtype}, dim: 0}
  ties_in_one_slice:
    doc: One long slice is shared out in blocks. Zeros tie whatever their signs.
    matrix: {size: [5, 66001], first: [0.0, -0.0]}
    args:
      self: {data: $(-sign), set: {1: $first, -2: $(-first)}, shape: [$size]}
    unspecified: {kind: signed_zero, reason: Either zero is the extreme.}
  empty_slices:
    matrix: {shape: [[0], [3, 0], [0, 0]], keepdim: [false, true]}
    args: {self: {shape: $shape}, dim: -1, keepdim: $keepdim}
    raises: an empty slice has no extreme
  whole_empty:
    matrix: {shape: [[0], [3, 0]]}
    args: {self: {shape: $shape}}
    raises: an empty tensor has no extreme
  complex_input:
    matrix: {dtype: [complex64]}
    args: {self: {shape: [2, 3], dtype: $dtype}, dim: 0}
    raises: complex numbers have no order
  one_sign_in_padded_tiles:
    doc: The zeros that fill the last tile must not win, and integers must not pass through a float.
    sample: 9
    matrix: {dtype: $dtypes, shape: [[1, 2, 33, 35], [2, 1, 5, 64], [1, 2, 64, 7]], dim: [1, -2, -1]}
    where: dtype in ['int32', 'bfloat16', 'float32']
    let: {reach: $(2 ** 30 if dtype == 'int32' else 1)}
    args:
      self: {shape: $shape, dtype: $dtype, range: "$(sorted([-sign * reach, -sign * (reach + 60)]))"}
      dim: $dim
  ties_in_distant_blocks:
    doc: Of two blocks with the same extreme or a NaN the earlier wins, at a position that no half type holds.
    sample: 12
    matrix: {dtype: [int32, half, float32], size: [2307, 8209], dim: [0, 1], best: [number, nan], keepdim: [false, true]}
    where: dtype != 'int32' or best == 'number'
    let:
      mark: $(9 * sign if best == 'number' else nan)
      places: $([2051, size - 3, size + 257, size + 2049] if dim else [4102, 2 * size - 6, 515, 4099])
    args:
      self:
        shape: $([2, size] if dim else [size, 2])
        dtype: $dtype
        values: small
        set: "$({places[0]: mark, places[1]: mark, places[2]: mark, places[3]: mark})"
      dim: $dim
      keepdim: $keepdim
  masked_slices:
    doc: No element beats the start, and the lanes past the end of the slice must not give their position.
    sample: 6
    matrix: {dtype: [half, float32], size: [35, 1031], dim: [0, 1]}
    args:
      self: {data: $(-sign * inf), set: {-1: $(-sign)}, shape: "$([3, size] if dim else [size, 3])", dtype: $dtype}
      dim: $dim
  long_integer_slices_of_one_sign:
    doc: Idle lanes and blocks must start from the limit of this dtype, and not from zero or that of int32.
    matrix: {dtype: [int32, int64], size: [35, 1031], dim: [0, 1]}
    let: {reach: $(highest(dtype) // 2)}
    args:
      self: {shape: "$([2, size] if dim else [size, 2])", dtype: $dtype, range: "$(sorted([-sign * reach, -sign * (reach + 4000)]))"}
      dim: $dim
  last_dim_of_one:
    doc: A port that has nothing to compare must still drop the dim, and give positions of 0.
    matrix: {dtype: [float16, float32], keepdim: [false, true]}
    args: {self: {shape: [2, 1, 3, 1], dtype: $dtype}, dim: -1, keepdim: $keepdim}
  whole_at_the_start:
    doc: No element beats the start, so a position that began outside the tensor stays there.
    matrix: {dtype: [int32, float16, float32], shape: [[1], [5], [3, 345]]}
    let: {worst: "$(-sign * inf if category(dtype) == 'floating' else lowest(dtype) if sign > 0 else highest(dtype))"}
    args: {self: {data: $worst, shape: $shape, dtype: $dtype}}
