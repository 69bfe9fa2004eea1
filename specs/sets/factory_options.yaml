format: 1
set: factory_options
doc: The keyword arguments that every factory takes, around one call that the spec gives in `args`.
let:
  dtypes: all
  inferred: float32                      # the dtype when none is asked for
  shape: [2, 3]
  data: null                             # of the result, in any dtype; null where it is unspecified
scenarios:
  options_left_out:
    let: {dtype: $inferred}
    expect: {data: $data, shape: $shape, dtype: $dtype, view_of: nothing}
  options_given_as_none:
    let: {dtype: $inferred}
    args: {dtype: null, device: null}
    expect: {data: $data, shape: $shape, dtype: $dtype}
  options_that_ask_nothing:
    matrix: {dtype: [float64]}
    args: {dtype: $dtype, layout: strided, pin_memory: false}
    expect: {data: $data, shape: $shape, dtype: $dtype}
  fresh_memory:
    doc: A cached result would let a write to one tensor show in the next.
    matrix: {dtype: $dtypes}
    args: {dtype: $dtype}
    twice: true
    expect: {data: $data, shape: $shape, dtype: $dtype, view_of: nothing}
  on_cpu:
    doc: Naming a device must not lose the dtype.
    matrix: {dtype: $dtypes}
    args: {dtype: $dtype, device: cpu}
    expect: {data: $data, shape: $shape, dtype: $dtype, device: cpu}
  on_meta:
    matrix: {dtype: $dtypes}
    args: {dtype: $dtype, device: meta}
    expect: {shape: $shape, dtype: $dtype, device: meta}
  on_meta_with_inferred_dtype:
    args: {device: meta}
    expect: {shape: $shape, dtype: $inferred, device: meta}
  on_cuda:
    requires: cuda
    matrix: {dtype: $dtypes}
    args: {dtype: $dtype, device: cuda}
    expect: {data: $data, shape: $shape, dtype: $dtype, device: cuda}
