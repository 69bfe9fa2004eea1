format: 1
op: equal
signature:
  - equal(Tensor self, Tensor other) -> bool
doc: Whether two tensors have one shape and equal elements. NaN equals nothing, not even in one tensor.
use:
  - set: crossed
    let: {sizes: nonempty, layouts: writable, values: small}
    matrix: {other_layout: writable, last: [same, differs]}
    args:
      other:
        shape: $shape
        dtype: $dtype
        layout: $other_layout
        data: $self
        set: "$({} if last == 'same' else {-1: not ravel(self)[-1] if dtype == 'bool' else 9})"
scenarios:
  shapes_differ:
    doc: Nothing is broadcast.
    matrix: {shapes: {row: [[2, 3], [3]], leading_one: [[1, 3], [3]], flat: [[2, 3], [6]], empty: [[0, 2], [0, 3]]}}
    args: {self: {data: 1, shape: "$(shapes[0])"}, other: {data: 1, shape: "$(shapes[1])"}}
    expect: false
  special_values:
    matrix: {dtype: floating, pair: [[nan, nan], [0.0, -0.0], [inf, inf], [inf, -inf]]}
    args: {self: {data: "$(pair[:1])", dtype: $dtype}, other: {data: "$(pair[1:])", dtype: $dtype}}
    expect: $(pair[0] == pair[1] and not isnan(pair[0]))
  nan_in_one_tensor:
    args: {self: {data: [1, nan]}, other: {same_as: self}}
    expect: false
  neighbours:
    matrix: {dtype: real}
    args: {self: {data: [max], dtype: $dtype}, other: {data: ["$(next_down(highest(dtype), dtype))"], dtype: $dtype}}
    expect: false
  no_elements:
    args: {self: {shape: [0, 3]}, other: {shape: [0, 3]}}
    expect: true
  nearly_equal:
    matrix: {pair: {low_bits: [int64, 4294967297, 1], subnormal: [float32, 1e-40, 0], top: [float32, inf, max]}}
    args: {self: {data: "$(pair[1:2])", dtype: "$(pair[0])"}, other: {data: "$(pair[2:])", dtype: "$(pair[0])"}}
    expect: false
  other_would_broadcast_self:
    matrix: {shapes: {higher_rank: [[3], [2, 3]], column: [[3, 1], [3]], zero_dim: [[], [1]]}}
    args: {self: {data: 1, shape: "$(shapes[0])"}, other: {data: 1, shape: "$(shapes[1])"}}
    expect: false
