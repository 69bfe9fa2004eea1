format: 1
op: bincount
signature:
  - bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
doc: How often each whole number occurs, or the sum of its `weights`.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [sizes, layouts, arguments], reason: The largest element is the length of the result.}
gradients: {of: [], reason: torch has none.}
use:
  - set: crossed
    let: {dtypes: integer, ranks: [1], domain: [0, 70]}
    matrix: {weights_dtype: [bool, int64, float32, float64], minlength: [0, 100]}
    args:
      weights: "$(null if weights_dtype == 'bool' else {'shape': shape, 'dtype': weights_dtype, 'values': 'small'})"
      minlength: $minlength
scenarios:
  example:
    args: {self: {data: [3, 0, 3], dtype: int64}}
    expect: {data: [1, 0, 0, 2], dtype: int64}
  bad_input:
    matrix: {input: {negative: {data: [1, -1], dtype: int64}, floats: {data: [1]}, matrix: {data: [[1]], dtype: int64}}}
    args: {self: $input}
    raises: the input is a vector of whole numbers from 0
  one_weight_in_each_bin:
    matrix: {dtype: [float32, float64], values: [wide, special]}
    args: {self: {shape: [300], dtype: int64, values: arange}, weights: {shape: [300], dtype: $dtype, values: $values}}
  large_integer_weights:
    args: {self: {data: [0, 1, 1], dtype: int64}, weights: {data: [4294967297, 1, 8589934592], dtype: int64, layout: stepped}}
  large_values:
    args: {self: {data: [66000, 257, 66000, 0], dtype: int32}, minlength: 300}
  minlength_around_the_largest:
    doc: It only ever adds bins.
    matrix: {minlength: [1, 3, 4, 5]}
    args: {self: {data: [3, 0, 3], dtype: int64}, minlength: $minlength}
  weights_in_many_bins:
    doc: The bins outgrow shared memory, and `minlength` may add one or none.
    matrix: {largest: [7, 4099, 66001], spare: [0, 1, 2]}
    where: largest < 5000 or spare == 1
    args:
      self: {shape: [259], dtype: int64, range: [0, $largest], set: {0: $largest, -1: $largest}}
      weights: {shape: [259], values: small}
      minlength: $(largest + spare)
