format: 1
op: zeros
signature:
  - zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
doc: A new contiguous tensor of positive zeros, float32 unless `dtype` says otherwise.
laws:
  all_zero: out == 0
scenarios:
  example:
    args: {size: [2, 3]}
    expect: {data: [[0, 0, 0], [0, 0, 0]], dtype: float32, strides: [3, 1]}
  past_2_24_and_2_31:
    large: true
    matrix: {count: [16777219, 2147483651]}
    let: {dtype: "$('float32' if count < 2 ** 31 else 'int8')"}
    args: {size: [$count], dtype: $dtype}
    expect: {shape: [$count], dtype: $dtype}
use:
  - factory_sizes
  - {set: factory_options, let: {data: 0}, args: {size: [2, 3]}}
  - factory_sized_out
  - set: crossed_shapes
    let: {layouts: contiguous}
    args: {size: $shape, dtype: $dtype}
