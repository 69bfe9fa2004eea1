format: 1
set: random_floats
doc: >
  What `rand` and `randn` share. Every bound is so wide that a sound generator breaks one in fewer than
  one case in 10**9.
let:
  centre: 0                              # the mean
scenarios:
  shapes:
    matrix: {dtype: inexact, size: [[], [1], [5], [2, 3], [3, 1, 2, 4], [0], [2, 0, 3]]}
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype, strides: $(contiguous_strides(size))}
  every_element_is_drawn:
    doc: Kernels draw in blocks, and a last partial block is easily left zero or copied from another.
    matrix: {dtype: [float32, float64], length: [3, 7, 15, 16, 17, 31, 33, 67, 131]}
    args: {size: [$length], dtype: $dtype}
    expect: {shape: [$length], dtype: $dtype}
    laws:
      # With 24 bits, one draw in millions is zero, and the Box-Muller transform then gives two.
      no_run_of_zeros: sum(out == 0) <= (2 if dtype == 'float32' else 0)
      hardly_a_repeat: len(unique(out)) >= length - (2 if dtype == 'float32' else 0) - (length > 40)
  last_block_is_drawn:
    matrix: {dtype: [half, complex], length: [15, 31]}
    args: {size: [$length], dtype: $dtype}
    expect: {shape: [$length], dtype: $dtype}
    laws:
      not_constant: len(unique(real(out)[-15:])) > 1
  single_element_is_drawn:
    matrix: {dtype: [float64], size: [[], [1]]}
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
    laws:
      no_round_number: fmod(out, 0.125) != 0
  short_draws_are_in_no_order:
    doc: The rises number as a sum of uniform draws, rounded down, so the bound is 7.6 sigma.
    matrix: {dtype: [float32, float64], length: [40, 300]}
    args: {size: [$length], dtype: $dtype}
    expect: {shape: [$length], dtype: $dtype}
    laws:
      rises_as_often_as_it_falls: abs(sum(out[1:] > out[:-1]) - (length - 1) / 2) < 2.2 * sqrt(length + 1)
  draws_are_independent:
    doc: >
      Each pair falls on the same side of the centre half of the time. By Hoeffding's inequality, 30,000
      pairs or more stray by 0.025 with a chance below 1e-15.
    matrix: {dtype: floating}
    args: {size: [66001], dtype: $dtype}
    expect: {shape: [66001], dtype: $dtype}
    laws:
      at_any_distance: >
        [abs(mean((out[lag:] < centre) == (out[:-lag] < centre)) - 0.5) < 0.025
         for lag in [1, 2, 3, 4, 8, 16, 256, 1024, 4096, 32768, 33000]]
  stream_does_not_repeat:
    doc: Among 66,001 draws of 24 bits, about 130 meet an earlier one; of 23 bits, 260.
    matrix: {dtype: [float32, float64], size: [[66001], [259, 257]]}
    args: {size: $size, dtype: $dtype}
    expect: {shape: $size, dtype: $dtype}
    laws:
      few_repeats: numel(out) - len(unique(out)) < (700 if dtype == 'float32' else 3)
  doubles_have_all_their_bits:
    matrix: {dtype: [float64, complex128], length: [7, 100]}
    args: {size: [$length], dtype: $dtype}
    expect: {shape: [$length], dtype: $dtype}
    laws:
      not_drawn_as_float32: any(real(out) != cast(real(out), 'float32'))
  parts_are_independent:
    matrix: {dtype: complex}
    args: {size: [30000], dtype: $dtype}
    expect: {shape: [30000], dtype: $dtype}
    laws:
      real_and_imaginary: abs(mean((real(out) < centre) == (imag(out) < centre)) - 0.5) < 0.025
  default_generator:
    matrix: {dtype: [float32, float64]}
    args: {size: [40, 50], generator: null, dtype: $dtype}
    expect: {shape: [40, 50], dtype: $dtype}
  default_generator_with_out:
    args: {size: [40, 50], generator: null, out: {shape: [40, 50], data: nan}}
    expect: {shape: [40, 50], dtype: float32, view_of: out}
  negative_size:
    matrix: {size: [[-1], [2, -1], [-2, -3], [0, -1]]}
    args: {size: $size}
    raises: sizes cannot be negative
  not_a_float:
    matrix: {dtype: [bool, int32, int64]}
    args: {size: [3], dtype: $dtype}
    raises: the distribution is continuous
use:
  - set: factory_options
    let: {dtypes: inexact}
    args: {size: [2, 3]}
  - set: factory_out
    matrix: {size: [[], [3, 2], [2, 3, 4, 21]]}
    let: {shape: $size, dtypes: floating, few_dtypes: [float32]}
    args: {size: $size}
  - set: random_draws
    let: {dtypes: inexact}
    args: {size: $shape, dtype: $dtype}
  - set: random_draws
    prefix: out_
    let: {dtypes: [float32]}
    args: {size: $shape, out: {shape: $shape, dtype: $dtype}}
  - set: random_draws
    prefix: generator_
    let: {dtypes: [float32]}
    args: {size: $shape, generator: null, dtype: $dtype}
