format: 1
set: random_fill
doc: >-
  Fills `self` with independent draws. It holds NaN before, so that a gap shows. Each bound is so wide
  that a sound generator breaks it in fewer than one case in 10**9.
let:
  lengths: [15, 67]                      # so long that two calls agree with a chance below 1e-12
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    in_place: true
    pairwise: true
    matrix: {dtype: floating, size_class: all, rank: [0, 1, 2, 3, 4, 5], layout: writable}
    where: layout != 'padded' or size_class[:4] != 'long'
    args: {self: {data: nan, shape: "$(shape_of(size_class, rank))", dtype: $dtype, layout: $layout}}
    expect: {view_of: self}
  draws_are_independent:
    in_place: true
    matrix: {dtype: floating}
    args: {self: {data: nan, shape: [66001], dtype: $dtype}}
    laws:
      at_any_distance: >
        [abs(mean((out[lag:] < mean(out)) & (out[:-lag] < mean(out))) - mean(out < mean(out)) ** 2) < 0.03
         for lag in [1, 2, 4, 8, 16, 256, 1024, 4096, 32768]]
  new_draws:
    doc: As in the set random_draws.
    in_place: true
    twice: true
    matrix: {dtype: floating, shape: [[67, 257], [4, 4305]], layout: [contiguous, transposed]}
    args: {self: {data: nan, shape: $shape, dtype: $dtype, layout: $layout}}
    laws:
      unlike_the_earlier_call: likeness(out, earlier) < 0.1
      no_part_repeats: likeness(out) < 0.1
  few_new_draws:
    in_place: true
    twice: true
    matrix: {dtype: floating, length: $lengths}
    args: {self: {data: nan, shape: [$length], dtype: $dtype}}
    laws:
      unlike_the_earlier_call: not equal(out, earlier)
  expanded:
    in_place: true
    args: {self: {shape: [3, 4], layout: expanded}}
    raises: several elements of self share one place in memory
