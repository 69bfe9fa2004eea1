format: 1
op: random
signature:
  - random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
  - random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
  - random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
doc: Fills `self` with whole numbers from `from` up to, but without, `to`.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
search: {vary: [layouts], reason: "The laws need ordinary values."}
scenarios:
  bounds:
    in_place: true
    sample: 12
    matrix: {dtype: [int8, int32, int64, float16, float32], bounds: [[0, 2], [-5, 3], [100, 107]], layout: [contiguous, transposed, stepped]}
    args: {self: {shape: [35, 35], dtype: $dtype, layout: $layout}, from: "$(bounds[0])", to: "$(bounds[1])"}
    laws: {each_number_and_no_other: "equal(unique(out), tensor(range(bounds[0], bounds[1])))"}
  from_zero:
    in_place: true
    args: {self: {shape: [1031], dtype: int64}, to: 5}
    laws: {each_number_and_no_other: "equal(unique(out), tensor(range(5)))"}
  whole_range:
    in_place: true
    matrix: {dtype: [uint8, int32, int64]}
    args: {self: {shape: [1031], dtype: $dtype}}
    laws: {from_zero_to_the_top: 0 <= amin(out) < highest(dtype) / 8 and amax(out) > highest(dtype) / 8 * 7}
  empty_range:
    in_place: true
    args: {self: {shape: [3], dtype: int64}, from: 3, to: 3}
    raises: from must lie below to
  every_digit:
    in_place: true
    sample: 2
    matrix: {dtype: [float32, float64]}
    let: {low: $(2 ** (20 if dtype == 'float32' else 40))}
    args: {self: {shape: [1031], dtype: $dtype}, from: $low, to: $(low + 5)}
    laws: {each_number_and_no_other: "equal(unique(out) - low, tensor(range(5)))"}
