format: 1
op: randperm
signature:
  - randperm(SymInt n, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
  - randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
doc: The integers from 0 to `n - 1` in a random order, each order as likely as any other. int64 by default.
unspecified:
  - {kind: value, reason: The order is random; laws judge it.}
laws:
  is_a_permutation: equal(sort(out), cumsum(broadcast(1, [n])) - 1)
  # The chance that 16 elements or more stay in place is below 1 / 16!, or 5e-14.
  few_stay_in_place: sum(out == sort(out)) < 16
  # The rises number as a sum of n uniform draws, rounded down, so this is 7.6 sigma.
  rises_as_often_as_it_falls: n < 30 or abs(sum(out[1:] > out[:-1]) - (n - 1) / 2) < 2.2 * sqrt(n + 1)
scenarios:
  lengths:
    matrix: {dtype: real, n: [0, 1, 2, 3, 8, 17, 33, 64, 127]}
    args: {n: $n, dtype: $dtype}
    expect: {shape: [$n], dtype: $dtype}
  as_many_as_the_dtype_holds:
    matrix:
      limit:
        uint8: {dtype: uint8, n: 256}
        int8: {dtype: int8, n: 128}
        int16: {dtype: int16, n: 32768}
        float16: {dtype: float16, n: 2049}
        bfloat16: {dtype: bfloat16, n: 257}
    args: {n: $limit.n, dtype: $limit.dtype}
    expect: {shape: [$limit.n], dtype: $limit.dtype}
  well_mixed:
    doc: >
      A rotation, a fixed step, or a shuffle of blocks or of a part is a permutation too. The shares
      are held to Hoeffding's bound for drawing without replacement, at a chance below 1e-12.
    matrix: {dtype: [int32, int64, float32], n: [1000, 4099, 66001]}
    args: {n: $n, dtype: $dtype}
    expect: {shape: [$n], dtype: $dtype}
    laws:
      each_part_draws_from_all: >
        [abs(mean(part < n / 2) - 0.5) < sqrt(16 / len(part))
         for part in [out[:n // 2], out[:n // 8], out[-n // 8:], out[::2]]]
      neighbours_are_parted: sum(abs(out[1:] - out[:-1]) == 1) < 24
      no_fixed_step: len(unique(out[1:] - out[:-1])) > n / 4
  default_generator:
    args: {n: 100, generator: null}
    expect: {shape: [100], dtype: int64}
  default_generator_with_out:
    args: {n: 100, generator: null, out: {shape: [100], dtype: int32}}
    expect: {shape: [100], dtype: int32, view_of: out}
  negative_count:
    matrix: {n: [-1, -5]}
    args: {n: $n}
    raises: n cannot be negative
  more_than_the_dtype_holds:
    matrix:
      limit:
        uint8: {dtype: uint8, n: 257}
        int8: {dtype: int8, n: 129}
        int16: {dtype: int16, n: 32769}
        float16: {dtype: float16, n: 2050}
    args: {n: $limit.n, dtype: $limit.dtype}
    raises: the dtype cannot hold n - 1
use:
  - {set: factory_options, let: {dtypes: real, inferred: int64, shape: [5]}, args: {n: 5}}
  - set: factory_out
    matrix: {n: [1, 67]}
    let: {dtypes: real, few_dtypes: [int64, float32], shape: "$([n])"}
    args: {n: $n}
  - set: crossed_shapes
    let: {dtypes: real, ranks: 1, layouts: contiguous}
    where: shape[0] <= (highest(dtype) if category(dtype) == 'integer' else 2 / eps(dtype))
    args: {n: "$(shape[0])", dtype: $dtype}
  - set: random_draws
    let: {dtypes: [int32, int64, float32]}
    args: {n: "$(int(prod(shape)))", dtype: $dtype}
  - set: random_draws
    prefix: out_
    let: {dtypes: [int64]}
    args: {n: "$(int(prod(shape)))", out: {shape: "$([int(prod(shape))])", dtype: $dtype}}
  - set: random_draws
    prefix: generator_
    let: {dtypes: [int64]}
    args: {n: "$(int(prod(shape)))", generator: null, dtype: $dtype}
