format: 1
set: unary_brief
doc: >-
  A few cases of each sort for another name of a unary operator. A port that only passes the call on
  is tested under the usual name, and a second kernel is seldom wrong in a subtle way alone.
let: {dtypes: real, domain: null}
use:
  - {set: brief, let: {dtypes: $dtypes, domain: $domain}}
scenarios:
  special_values:
    sample: 12
    matrix: {dtype: $dtypes}
    where: category(dtype) == 'floating' or dtype in ['int8', 'int64']
    args: {self: {shape: [67], dtype: $dtype, values: special}}
  magnitudes:
    sample: 8
    matrix: {data: {small: {range: [-1, 1]}, moderate: {range: [-12, 12]}, large: {range: [-120, 120]}, wide: {values: wide}}}
    args: {self: "$({'shape': [1031]} | data)"}
  in_place:
    in_place: true
    sample: 6
    matrix: {dtype: [float16, float32], layout: [contiguous, transposed, stepped]}
    args: {self: {shape: [3, 23], dtype: $dtype, layout: $layout, range: $domain}}
    expect: {view_of: self}
  out:
    sample: 4
    matrix: {layout: [contiguous, transposed], out_layout: [contiguous, stepped]}
    args: {self: {shape: [3, 23], layout: $layout, range: $domain}, out: {shape: [3, 23], layout: $out_layout}}
    expect: {view_of: out}
  out_cannot_hold_the_result:
    args: {self: {shape: [5], range: $domain}, out: {shape: [5], dtype: int64}}
    raises: the result cannot be cast to the dtype of out
