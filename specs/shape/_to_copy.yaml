format: 1
op: _to_copy
signature:
  - _to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor
  - _to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy in new memory, even if nothing is to change, with another dtype, device or memory format.
  What `Tensor.to` calls.
laws:
  keeps_the_shape: shape(out) == shape(self)
  has_the_dtype_asked_for: dtype(out) == (dtype or dtype(self))
use:
  - crossed_out
  - shape
  - shape_memory_format
  - {set: shape_conversion, args: {dtype: $to_dtype}}
  - set: shape_out
    args: {self: {shape: [3, 4], dtype: $dtype}}
    skip: {out_of_wrong_dtype: out sets the dtype}
  - set: crossed
    let: {domain: [0, 100]}
    matrix: {to_dtype: all}
    where: not long or to_dtype != 'complex128'
    args: {dtype: $to_dtype}
  - {set: large, args: {dtype: float16}}
  - {set: huge, args: {dtype: bool}}
  - shape_column_major
  - {set: past_2_20, args: {dtype: float16}}
scenarios:
  copies_though_nothing_changes:
    args: {self: {data: [1, 2]}, dtype: float32}
    twice: true
    expect: {data: [1, 2], view_of: nothing}
  options_that_ask_for_nothing:
    matrix: {non_blocking: [false, true]}
    args:
      self: {data: [1.5, -2.5]}
      dtype: int32
      layout: strided
      device: cpu
      pin_memory: false
      non_blocking: $non_blocking
    expect: {data: [1, -2], device: cpu}
  to_another_device:
    doc: A meta tensor has a shape and no elements, and needs no hardware.
    args: {self: {shape: [2, 3]}, device: meta}
    expect: {shape: [2, 3], device: meta}
  converts_and_reorders:
    matrix: {memory_format: [preserve_format, contiguous_format, channels_last], self_layout: [contiguous, channels_last]}
    args: {self: {shape: [2, 3, 4, 5], layout: $self_layout}, dtype: float16, memory_format: $memory_format}
  converts_a_scalar_or_nothing:
    matrix: {shape: [[], [0], [2, 0]], to_dtype: [bool, int64, float64]}
    args: {self: {shape: $shape}, dtype: $to_dtype}
  to_float8:
    doc: Rounds to the nearest, and ties to even. The smallest values are subnormal there.
    matrix: {dtype: [float16, bfloat16, float32], to_dtype: float8, reach: [0.02, 4, 440]}
    args:
      self: {shape: [251], dtype: $dtype, range: [$(-reach), $reach], set: {0: nan, 1: -0.0, 2: 1.0625, 3: 1.125, 4: 1.375}}
      dtype: $to_dtype
  from_float8:
    matrix: {dtype: float8, to_dtype: floating, layout: [contiguous, transposed]}
    args:
      self: {shape: [7, 19], dtype: $dtype, layout: $layout, values: wide, set: {0: nan, 1: -0.0, 2: subnormal, 3: max}}
      dtype: $to_dtype
  from_wide_unsigned:
    doc: The highest bit is no sign.
    matrix: {dtype: wide_unsigned, to_dtype: [bool, uint8, int64, uint64, float32, float64]}
    args:
      self: {shape: [37], dtype: $dtype, values: wide, set: {0: 0, 1: max}}
      dtype: $to_dtype
  to_wide_unsigned:
    matrix: {dtype: [int8, int64], to_dtype: wide_unsigned}
    args:
      self: {shape: [37], dtype: $dtype, values: wide}
      dtype: $to_dtype
  rare_pairs_of_dtypes:
    doc: Integers wrap or extend, and do not saturate. Floats stay where the result can hold them.
    pairwise: true
    matrix:
      other_dtype: [bool, integer, floating, wide_unsigned]
      rare_dtype: wide_unsigned
      way: [to, from]
    let: {source: "$(other_dtype if way == 'to' else rare_dtype)", target: "$(rare_dtype if way == 'to' else other_dtype)"}
    args:
      self: >-
        $({'shape': [37], 'dtype': source} | ({'values': 'wide'} if category(source) != 'floating'
        else {'range': [0, min(highest(source), highest(target) * 0.99)]}))
      dtype: $target
  narrowing_wraps:
    matrix: {dtype: [int32, uint32]}
    args: {self: {shape: [37], dtype: $dtype, values: wide}, dtype: uint16}
  every_float8_boundary:
    doc: Ties go to even down to the subnormals, and what rounds to the largest number is no NaN.
    matrix: {to_dtype: float8}
    args:
      self: {data: "$([s * x for s in [1, -1] for x in [subnormal(to_dtype) * n / 4 for n in range(40)] + [highest(to_dtype) * f for f in [0.97, 1, 1.03]]])"}
      dtype: $to_dtype
  dtypes_and_memory_formats:
    pairwise: true
    matrix:
      dtype: [uint8, half, float32]
      to_dtype: [bool, int32, half, float32, complex64]
      memory_format: [preserve_format, contiguous_format, channels_last]
      self_layout: [contiguous, channels_last]
    args: {self: {shape: [2, 3, 4, 5], dtype: $dtype, layout: $self_layout}, dtype: $to_dtype, memory_format: $memory_format}
  common_pairs_in_bulk:
    doc: Each pair of dtypes has a vector kernel, and another for strided tensors.
    matrix:
      dtype: &common [bool, uint8, int32, int64, half, float32]
      to_dtype: *common
      self_layout: [contiguous, transposed]
    where: dtype != to_dtype
    args: {self: {shape: [35, 67], dtype: $dtype, layout: $self_layout, range: [0, 200], every: {3: 0}}, dtype: $to_dtype}
