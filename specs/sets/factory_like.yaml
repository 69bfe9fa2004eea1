format: 1
set: factory_like
doc: Factories that take their shape, dtype and order of dims from `self`, and never its values.
scenarios:
  shapes:
    matrix: {dtype: all, shape: [[], [1], [5], [3, 1], [4, 3, 2], [2, 3, 4, 5], [2, 1, 2, 1, 2, 1, 2, 1, 2, 3]]}
    args: {self: {shape: $shape, dtype: $dtype}}
    expect: {shape: $shape, dtype: $dtype, strides: $(contiguous_strides(shape)), view_of: nothing}
  no_elements:
    matrix: {dtype: all, shape: [[0], [3, 0], [2, 0, 3]]}
    args: {self: {shape: $shape, dtype: $dtype}}
    expect: {shape: $shape, dtype: $dtype}
  dtype_at_any_shape:
    matrix: {shape: [[], [1], [0], [2, 0], [2, 1, 3, 2, 2]], device: [cpu, meta]}
    args: {self: {shape: $shape}, dtype: int16, device: $device}
    expect: {shape: $shape, dtype: int16, device: $device}
  vector_tails:
    matrix: {dtype: all, length: [9, 17, 33, 67, 256, 4099]}
    args: {self: {shape: [$length], dtype: $dtype}}
    expect: {shape: [$length], dtype: $dtype}
  long:
    matrix: {dtype: [uint8, float32], shape: [[259, 257]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}}
    expect: {shape: $shape, dtype: $dtype, strides: $(strides(self))}
  values_of_self_are_ignored:
    doc: "`self * 0` is NaN for NaN and infinities, and -0.0 for negative numbers."
    matrix: {dtype: inexact, group: [nans, infinities, zeros, huge, units]}
    args: {self: {data: "$(special(dtype, group))", dtype: $dtype}}
    expect: {shape: $(shape(self)), dtype: $dtype, view_of: nothing}
  self_already_holds_the_result:
    doc: The result is still a new tensor.
    matrix: {held: [0, 1, 3], shape: [[], [4]]}
    args: {self: {shape: $shape, data: $held}}
    twice: true
    expect: {shape: $shape, view_of: nothing}
  dtype_replaces_that_of_self:
    doc: The two are not promoted.
    matrix: {dtype: all, self_dtype: [bool, int8, int64, float16, float32, float64, complex128]}
    args: {self: {shape: [3], dtype: $self_dtype}, dtype: $dtype}
    expect: {shape: [3], dtype: $dtype, view_of: nothing}
  dense_strides_are_kept:
    matrix:
      dtype: all
      shape: [[3, 4], [3, 3], [2, 3, 4], [3, 1, 4], [2, 3, 4, 5], [2, 3, 1, 5], [2, 3, 4, 2, 3], [2, 3, 2, 2, 2, 3]]
      layout: [transposed, permuted, channels_last]
    where: dtype in ['int64', 'float32'] or shape == [2, 3, 4, 5]
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}}
    expect: {shape: $shape, dtype: $dtype, strides: $(strides(self)), view_of: nothing}
  any_order_of_dims_is_kept:
    doc: A permutation and its inverse are easily confused.
    matrix: {strides: [[1, 2, 6, 24], [1, 40, 2, 8], [20, 40, 1, 4], [3, 1, 30, 6], [60, 5, 15, 1], [5, 10, 30, 1]]}
    args: {self: {shape: [2, 3, 4, 5], strides: $strides}}
    expect: {shape: [2, 3, 4, 5], strides: $strides}
  strides_are_kept_with_other_options:
    matrix: {layout: [transposed, permuted, channels_last], dtype: [uint8, float64], device: [null, cpu, meta]}
    args: {self: {shape: [2, 3, 4, 5], layout: $layout}, dtype: $dtype, device: $device}
    expect: {shape: [2, 3, 4, 5], dtype: $dtype, strides: $(strides(self))}
  gaps_and_offset_are_dropped:
    matrix: {dtype: [int16, float32], shape: [[5], [3, 4], [2, 3, 4, 5]], layout: [stepped, padded, offset]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}}
    expect: {shape: $shape, dtype: $dtype, strides: $(contiguous_strides(shape)), view_of: nothing}
    laws:
      starts_its_storage: offset(out) == 0
  dtype_is_kept_in_any_layout:
    matrix: {dtype: all, layout: [stepped, expanded]}
    args: {self: {shape: [3, 4], dtype: $dtype, layout: $layout}}
    expect: {shape: [3, 4], dtype: $dtype, view_of: nothing}
  order_is_kept_when_gaps_are_dropped:
    matrix:
      view:
        transposed: {shape: [3, 4], given: [2, 8], dense: [1, 3]}
        permuted: {shape: [2, 3, 4], given: [1, 20, 4], dense: [1, 8, 2]}
        channels_last: {shape: [2, 3, 4, 5], given: [120, 1, 30, 6], dense: [60, 1, 15, 3]}
        expanded_transposed: {shape: [2, 3, 4], given: [0, 1, 3], dense: [12, 1, 3]}
      format: [null, preserve_format]
    args: {self: {shape: $view.shape, strides: $view.given}, memory_format: $format}
    expect: {shape: $view.shape, strides: $view.dense}
  overlap_is_dropped:
    doc: Each element of the result has memory of its own.
    matrix:
      view:
        vector: {shape: [5], strides: [0]}
        rows: {shape: [3, 4], strides: [0, 1]}
        columns: {shape: [3, 4], strides: [1, 0]}
        scalar: {shape: [2, 3, 4], strides: [0, 0, 0]}
        middle: {shape: [2, 3, 4], strides: [4, 0, 1]}
        windows: {shape: [3, 4], strides: [2, 1]}
    args: {self: {shape: $view.shape, strides: $view.strides}}
    expect: {shape: $view.shape, strides: $(contiguous_strides(view.shape)), view_of: nothing}
  preserve_format:
    matrix: {shape: [[3, 4], [2, 3, 4, 5], [2, 3, 4, 2, 3]], layout: [contiguous, transposed, permuted, channels_last]}
    args: {self: {shape: $shape, layout: $layout}, memory_format: preserve_format}
    expect: {shape: $shape, strides: $(strides(self))}
  contiguous_format:
    matrix: {override: [null, int16], shape: [[], [3, 4], [2, 3, 4, 5], [2, 3, 2, 2, 2]], layout: all}
    args: {self: {shape: $shape, layout: $layout}, dtype: $override, memory_format: contiguous_format}
    expect: {shape: $shape, dtype: $(override or 'float32'), strides: $(contiguous_strides(shape)), view_of: nothing}
  channels_last:
    matrix:
      format:
        2d: {name: channels_last, shape: [2, 3, 4, 5], strides: [60, 1, 15, 3]}
        3d: {name: channels_last_3d, shape: [2, 3, 4, 5, 2], strides: [120, 1, 30, 6, 3]}
      layout: all
      override: [null, int16]
    args: {self: {shape: $format.shape, layout: $layout}, dtype: $override, memory_format: $format.name}
    expect: {shape: $format.shape, dtype: $(override or 'float32'), strides: $format.strides, view_of: nothing}
  channels_last_with_short_dims:
    matrix: {shape: [[1, 3, 4, 5], [2, 1, 4, 5], [2, 3, 1, 1], [2, 3, 1, 5], [0, 3, 4, 5]]}
    args: {self: {shape: $shape}, memory_format: channels_last}
    expect: {shape: $shape, strides: ["$(int(prod(shape[1:])))", 1, "$(shape[1] * shape[3])", "$(shape[1])"]}
  channels_last_at_another_rank:
    matrix: {format: [channels_last, channels_last_3d], rank: [0, 2, 3, 4, 5, 6]}
    where: rank != (4 if format == 'channels_last' else 5)
    args: {self: {shape: "$([2] * rank)"}, memory_format: $format}
    raises: channels_last needs rank 4, and channels_last_3d rank 5
  out_is_self:
    matrix: {layout: [contiguous, transposed, stepped]}
    args: {self: {shape: [3, 4], layout: $layout}, out: {same_as: self}}
    expect: {shape: [3, 4], strides: $(strides(self))}
  out_keeps_its_own_strides:
    matrix: {layout: [transposed, expanded, channels_last]}
    args: {self: {shape: [2, 3, 4, 5], layout: $layout}, out: {shape: [2, 3, 4, 5], data: nan}}
    expect: {shape: [2, 3, 4, 5], strides: [60, 20, 5, 1], view_of: out}
  out_at_any_length:
    matrix: {length: [0, 1, 67, 4099]}
    args: {self: {shape: [$length]}, out: {shape: [$length], data: nan}}
    expect: {shape: [$length], view_of: out}
  out_keeps_its_own_dtype:
    matrix: {dtype: [int32, float64], self_dtype: [int64, float32]}
    args: {self: {shape: [3], dtype: $self_dtype}, out: {shape: [3], dtype: $dtype, data: 77}}
    expect: {shape: [3], dtype: $dtype, view_of: out}
use:
  - set: factory_out
    matrix: {shape: [[], [2, 3, 4, 5]]}
    let: {shape: $shape, few_dtypes: [float32]}
    args: {self: {shape: $shape, dtype: $dtype}}
