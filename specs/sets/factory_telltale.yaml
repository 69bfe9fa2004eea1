format: 1
set: factory_telltale
doc: >
  The gist of `factory_fill` in two numbers a dtype, for each further path that a fill may take:
  0-d, long, strided, or into `out`.
let:
  dtypes: all
  shape: [3]                             # of the result
scenarios:
  telltale_numbers:
    matrix: {dtype: $dtypes, number: [needs_every_bit, needs_converting]}
    let:
      numbers:                           # what is given, and what the dtype then holds
        needs_every_bit:
          bool: [true, true]
          integer: [$(highest(dtype) - 2), $(highest(dtype) - 2)]
          floating: [$(-1 / 3), $(-1 / 3)]
          complex: [0.1-0.7j, 0.1-0.7j]
        needs_converting:
          bool: [0.5, true]
          integer: $([2.7, 2] if dtype == 'uint8' else [-2.7, -2])
          floating: [-0.0, -0.0]
          complex: [-0.0, -0.0]
      pair: $(numbers[number][category(dtype)])
    args: {fill_value: "$(pair[0])"}
    expect: {data: "$(pair[1])", shape: $shape, dtype: $dtype}
