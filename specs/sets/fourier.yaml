format: 1
set: fourier
doc: A transform along `dim`, after the input is cut or padded with zeros to the length `n`.
let: {dtypes: [float32, float64, complex]}
use:
  - set: crossed_dim
    let: {dtypes: $dtypes, sizes: [inner_ones, square, ragged, tiled, many_channels, many_rows]}
    matrix: {norm: [null, forward, ortho], length: [null, 3, 16]}
    where: length or shape[dim] > 1
    args: {norm: $norm, n: $length}
    skip: {hollow_crossed: torch refuses an empty batch on a CPU}
scenarios:
  lengths:
    doc: Powers of two, small factors and primes each take another algorithm.
    matrix: {dtype: $dtypes, length: [2, 3, 5, 8, 15, 17, 64, 97, 1000, 4097]}
    args: {self: {shape: [$length], dtype: $dtype}}
  bad_arguments:
    matrix: {given: {no_points: [0, null], unknown_norm: [null, unitary]}, dtype: $dtypes}
    args: {self: {shape: [4], dtype: $dtype}, n: "$(given[0])", norm: "$(given[1])"}
    raises: n is positive, and norm is forward, backward or ortho
  nan_in_one_row:
    doc: Rows are transformed apart.
    matrix: {dtype: $dtypes}
    args: {self: {shape: [2, 5], dtype: $dtype, set: {0: nan}}}
    unspecified: {kind: value, where: "any(isnan(out), -1, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_row: "any(isnan(out), -1) == tensor([true, false])"}
  integers:
    doc: They are converted to float32 first.
    matrix: {dtype: [int32, int64]}
    args: {self: {shape: [2, 8], dtype: $dtype, range: [$(-highest(dtype)), $(highest(dtype))]}}
  infinity_in_one_row:
    matrix: {dtype: $dtypes}
    args: {self: {shape: [2, 5], dtype: $dtype, set: {0: inf}}}
    unspecified: {kind: value, where: "any(~isfinite(out), -1, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_row: "any(~isfinite(out), -1) == tensor([true, false])"}
  subnormals:
    matrix: {dtype: $dtypes}
    args: {self: {shape: [2, 8], dtype: $dtype, range: [$(tiny(dtype) / 2), $(tiny(dtype))]}}
  lengths_of_real_models:
    matrix: {length: [400, 512, 2048]}
    args: {self: {shape: [2, 400]}, n: $length}
  padded_from_nothing:
    args: {self: {shape: [2, 0]}, n: 4}
  odd_lengths_and_norms:
    doc: The norm follows the length of the signal after it is cut or padded.
    pairwise: true
    matrix: {length: [1, 2, 7, 9, 22, 8192], norm: [backward, forward, ortho], dim: [0, -1]}
    where: length < 1000 or dim
    args: {self: {shape: [5, 6], dtype: "$('complex64' if dtypes == 'complex' else 'float32')"}, n: $length, dim: $dim, norm: $norm}
  millions_of_points:
    doc: A transform that fits no block is split again, and other lengths than powers of two are padded.
    large: true
    matrix: {length: [3145728, 8388608]}
    args: {self: {shape: [1000]}, n: $length}
  long_transforms:
    doc: They no longer fit a block's shared memory. A prime length is padded to more than twice its size.
    matrix: {length: [65537, 262144]}
    sample: 2
    args: {self: {shape: [10007]}, n: $length}
  lengths_with_kernels_of_their_own:
    doc: Libraries plan each power of two apart, and have a butterfly for each small prime.
    matrix: {length: [11, 13, 32, 49, 100, 128, 256, 480, 1024, 4096]}
    args: {self: {shape: [3, $length]}, n: $length}
