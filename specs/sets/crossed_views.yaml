format: 1
set: crossed_views
doc: Two different views of one storage, as `self` and `other`.
let:
  dtypes: all
  ranks: [2, 3, 4]
  sizes: [square, ragged]
  values: mixed
scenarios:
  crossed_views:
    doc: Operands that share their storage, or even their first element, are not the same tensor.
    pairwise: true
    matrix:
      dtype: $dtypes
      size_class: $sizes
      rank: $ranks
      views: [shifted, interleaved, dims_reversed]
    let:
      shape: $(shape_of(size_class, rank))
      steps: $([step * (2 if views == 'interleaved' else 1) for step in contiguous_strides(shape)])
    args:
      self:
        shape: $shape
        dtype: $dtype
        values: $values
        strides: $steps
        offset: $(0 if views == 'dims_reversed' else 1)
      other:
        storage_of: self
        shape: $shape
        strides: $(contiguous_strides(shape[::-1])[::-1] if views == 'dims_reversed' else steps)
