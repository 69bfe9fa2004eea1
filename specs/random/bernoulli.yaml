format: 1
op: bernoulli
signature:
  - bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
  - bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
  - bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
  - bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
  - bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor
doc: Ones with the chance `p`, or with the chance that each element gives, and zeros otherwise.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  zero_or_one: (out == 0) | (out == 1)
  # Hoeffding's inequality gives a chance below 1e-12.
  share_of_ones: numel(out) == 0 or abs(mean(out) - mean(self if p is null else p)) < sqrt(15 / numel(out)) + 0.004
search: {vary: [ranks, sizes, layouts], reason: The laws need ordinary values.}
use:
  - {set: random_fill, let: {lengths: [67]}, args: {p: 0.25}}
  - {set: crossed, prefix: chances_, overload: default, let: {dtypes: floating, domain: [0, 0.5]}}
  - set: random_draws
    prefix: chances_
    overload: default
    let: {lengths: [67]}
    args: {self: {data: 0.5, shape: $shape, dtype: $dtype}}
scenarios:
  certain:
    in_place: true
    matrix: {dtype: [bool, uint8, int64, floating], chance: [0, 1]}
    args: {self: {shape: [66001], dtype: $dtype}, p: $chance}
    laws: {always: out == chance}
  each_has_its_own_chance:
    in_place: true
    args: {self: {shape: [67, 3]}, p: {data: [0, 1, 0]}}
    laws: {always: out == p}
  new_draws_with_own_chances:
    in_place: true
    twice: true
    args: {self: {shape: [67, 257]}, p: {data: 0.5, shape: [67, 257]}}
    laws:
      unlike_the_earlier_call: likeness(out, earlier) < 0.1
      no_part_repeats: likeness(out) < 0.1
  no_probability:
    in_place: true
    matrix: {chance: [-0.1, 1.1, nan]}
    args: {self: {shape: [3]}, p: $chance}
    raises: p must be between 0 and 1
  chance_given_apart:
    doc: An exported program has these forms in place of those that write. The values of `self` do not count.
    matrix: {chance: {never: 0.0, often: 0.75, tensor: {data: 0.75, shape: [3001]}}, dtype: [int64, float32]}
    args: {self: {data: 1, shape: [3, 3001], dtype: $dtype}, p: $chance}
