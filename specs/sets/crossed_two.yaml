format: 1
set: crossed_two
doc: As `crossed`, with a second tensor `other` of the same shape and dtype, in a layout of its own.
let: {dtypes: floating, ranks: [0, 1, 2, 3, 4, 5], sizes: all, domain: null, other_domain: null}
use:
  - set: crossed
    let: {dtypes: $dtypes, ranks: $ranks, sizes: $sizes, domain: $domain}
    matrix: {other_layout: crossed}
    where: not long or other_layout != 'padded' or shape[-1] > 8
    args:
      other: {shape: $shape, dtype: $dtype, layout: $other_layout, range: $other_domain}
