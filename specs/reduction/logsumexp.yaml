format: 1
op: logsumexp
signature:
  - logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
  - logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
doc: "`log(sum(exp(self)))` along `dim`, without overflow. That of nothing is -inf."
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  scale: "1"
  reason: The maximum and the logarithm of a sum may cancel. torch rounds each step in half types.
use:
  - {set: crossed_reduction_out, let: {dtypes: floating}, where: "shape[dim] < 70"}
  - set: reduction
    let: {dtypes: [int32, floating], usual: [float32], identity: -inf, ground: -30, needle: 30}
  - {set: reduction_dims, let: {usual: [float32]}, skip: {empty_list_of_dims: torch refuses it for some ranks}}
  - {set: reduction_special, let: {dtypes: floating}}
  - {set: shape_out, let: {dtypes: [float32], wrong: int64}, args: {self: {shape: [3, 2, 4]}, dim: 1}}
  - set: crossed_reduction
    let: {dtypes: floating, sizes: nonempty, dims: [0, 1, -2, -1, [0, -1]], values: mixed}
    tolerance:
      - ulps: {default: 8, float16: 3, bfloat16: 3}
        scale: 1 if dtype in ['float16', 'bfloat16'] else max(1, numel(self) / numel(out) / 32)
        reason: As above, and the error of a running sum grows with its length.
scenarios:
  example:
    args: {self: {data: [[1000, 1000], [-1000, -1000], [-inf, -inf], [inf, 1], [-inf, 2]]}, dim: 1}
    expect: [1000.6931471805599, -999.3068528194401, -inf, inf, 2]
  large_integers:
    args: {self: {data: [4294967296, 2], dtype: int64}, dim: [0]}
  complex_numbers:
    args: {self: {data: [[1+2j, 100-1j, 99.5], [-3, 0.5j, -200]], dtype: complex64}, dim: [1]}
  masked_blocks:
    doc: A running maximum is still -inf after the first blocks, and the largest element comes last.
    args: {self: {data: "$([-inf] * 1031 + [-1000, -999] + [0] * 1032 + [200])", shape: [2, 1033]}, dim: [1]}
  slices_far_apart:
    doc: Each slice needs its own maximum, taken over all of its dims.
    sample: 6
    matrix: {dtype: [half, float32], dim: [[0, 2], [-1, 0]], keepdim: [false, true]}
    args: {self: {data: [[[-200, -201], [0, 1], [-inf, -inf]], [[-202, -inf], [200, 199], [-inf, 3]]], dtype: $dtype}, dim: $dim, keepdim: $keepdim}
  long_slices_that_are_masked:
    doc: A running maximum of -inf makes NaN of a slice that is masked throughout, or in its first blocks.
    matrix: {dtype: [half, float32], size: [67, 4099], dim: [0, 1]}
    args: {self: {data: -inf, set: {-1: 2}, shape: "$([2, size] if dim else [size, 2])", dtype: $dtype}, dim: [$dim]}
