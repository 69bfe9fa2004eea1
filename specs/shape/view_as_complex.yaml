format: 1
op: view_as_complex
signature:
  - view_as_complex(Tensor(a) self) -> Tensor(a)
doc: A view of pairs of floats as complex numbers.
use:
  - set: crossed_shapes
    let: {dtypes: [float32, float64], ranks: [0, 1, 2, 3, 4], sizes: nonempty, layouts: [contiguous, permuted, expanded]}
    where: layout == 'contiguous' or layout == 'expanded' and prod(shape) > 1
    args: {self: {shape: "$(shape + [2])", dtype: $dtype, layout: $layout}}
  - {set: rare_shapes, let: {shapes: [[0, 2]]}}
scenarios:
  example:
    args: {self: {data: [[1, 2], [0, 3]]}}
    expect: {data: [1+2j, 3j], dtype: complex64, view_of: self}
  no_pairs:
    matrix: {input: {triples: {shape: [2, 3]}, apart: {shape: [3, 2], layout: transposed}, odd_offset: {shape: [3, 2], layout: offset}}}
    args: {self: $input}
    raises: the last dim must hold two neighbours, at an even offset
