format: 1
op: to
signature:
  - to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
  - to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
  - to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
doc: The tensor in another dtype. It is the tensor itself where nothing changes, unless `copy` is set.
search: {vary: [ranks, sizes, layouts], reason: "Floats that an integer cannot hold have no defined result."}
use:
  - set: brief
    let: {dtypes: [bool, real], domain: [0, 100]}
    matrix: {to_dtype: [bool, real], copy: [false, true]}
    args: {dtype: $to_dtype, copy: $copy}
  - {set: shape_conversion, sample: 12, args: {dtype: $to_dtype}}
scenarios:
  same_dtype:
    matrix: {copy: [false, true]}
    args: {self: {shape: [2, 3], layout: transposed}, dtype: float32, copy: $copy}
  special_values:
    matrix: {to_dtype: [bool, half, float64]}
    args: {self: {values: special}, dtype: $to_dtype}
  towards_zero:
    args: {self: {data: [-2.75, -0.5, 0.5, 1.5, 2.99]}, dtype: int32}
    expect: [-2, 0, 0, 1, 2]
  memory_format:
    args: {self: {shape: [2, 3, 4, 5]}, dtype: float64, memory_format: channels_last}
  memory_format_does_not_fit:
    args: {self: {shape: [2, 3]}, dtype: float64, memory_format: channels_last}
    raises: channels_last needs rank 4
  dtype_of_another_tensor:
    matrix: {other_dtype: [int64, float16, float32], copy: [false, true]}
    args: {self: {shape: [2, 3]}, other: {shape: [5], dtype: $other_dtype}, copy: $copy}
  dtype_and_layout:
    doc: An exported program has this form.
    matrix: {to_dtype: [null, int64, float16], copy: [false, true]}
    args: {self: {shape: [2, 3]}, dtype: $to_dtype, layout: strided, copy: $copy}
  to_another_device:
    args: {self: {shape: [2, 3]}, device: meta}
    expect: {shape: [2, 3], device: meta}
