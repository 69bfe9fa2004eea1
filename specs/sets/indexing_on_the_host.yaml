format: 1
set: indexing_on_the_host
doc: >-
  Advanced indices may stay on the host while `self` is on a device, as they do in `x[[2, 0]]`.
  `sizes` is the shape of what they pick.
scenarios:
  indices_on_the_host:
    matrix:
      dtype: [int64, float16, float32]
      form:
        rows: {indices: [{data: [2, -4, 1], dtype: int64, device: cpu}], sizes: [3, 5]}
        columns: {indices: [null, {data: [4, 0], dtype: int32, device: cpu}], sizes: [4, 2]}
        single: {indices: [{data: 2, dtype: int64, device: cpu}], sizes: [5]}
        mask: {indices: [{data: [1, 0, 0, 1], dtype: bool, device: cpu}], sizes: [2, 5]}
        one_of_two: {indices: [{data: [3, 0], dtype: int64}, {data: [1, 4], dtype: int64, device: cpu}], sizes: [2]}
    let: {sizes: $form.sizes}
    args: {self: {shape: [4, 5], dtype: $dtype}, indices: $form.indices}
