# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: numpy
reference: torch
depth: full
ignore: []
accepted:
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool2d_backward
  - verdict: unsupported
    cases:
      - _adaptive_avg_pool3d
  - verdict: unsupported
    cases:
      - _cdist_forward
  - verdict: unsupported
    cases:
      - _embedding_bag
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be complex; only in not_complex
    cases:
      - _fft_c2r/not_complex
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output array has wrong shape.; only in out_is_resized"
    cases:
      - _fft_c2r/out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the input must be real and floating; only when self_dtype is int64
    cases:
      - _fft_r2c/not_floating[self_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output array has wrong shape.; only in out_is_resized"
    cases:
      - _fft_r2c/out_is_resized
  - verdict: unsupported
    cases:
      - _log_softmax
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit
  - verdict: unsupported
    cases:
      - _native_batch_norm_legit_no_training
  - verdict: unsupported
    cases:
      - _pdist_forward
  - verdict: unsupported
    cases:
      - _softmax
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - _to_copy/crossed[layout=expanded,rank=2,to_dtype=complex128|float16|int64]
      - _to_copy/crossed[layout=expanded,size_class=long_first|many_channels|many_rows|ragged|square]
      - _to_copy/crossed[size_class=inner_ones|many_rows,to_dtype=complex64]
      - _to_copy/crossed[size_class=long_first]
      - _to_copy/crossed[size_class=tiled,to_dtype=float16]
      - _to_copy/crossed[size_class=wide_rows,to_dtype=float64]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - _to_copy/layouts[layout=expanded,shape=2x3x4x5|4x4]
      - _to_copy/memory_format[layout=expanded,memory_format=null]
      - _to_copy/strided_conversion[layout=expanded]
  - verdict: unsupported
    cases:
      - _to_copy/memory_format_of_another_rank|out|out_resized|to_another_device
      - _to_copy/options_that_ask_for_nothing[non_blocking=true]
      - _to_copy[memory_format=channels_last|channels_last_3d|contiguous_format|preserve_format]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is real, and self is not; only in complex_in_place
    cases:
      - abs/complex_in_place
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - abs/out_is_resized
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - acos/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|zero_dim]
      - acos/crossed[dtype=int32|int64]
      - acos/crossed[layout=contiguous|stepped,size_class=empty|ones]
      - acos/crossed[layout=permuted,rank=3,size_class=ones]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - acos/dtypes[dtype=bool|int32|int64,shape=()|0]
      - acos/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - acos/dtypes|special_values[dtype=int32|int64]
      - acos/special_values[dtype=bool|int32|int64|uint8,values=huge|precision|units]
      - acos/special_values[dtype=int32|int64|int8|uint8,values=huge|precision]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - acos/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - acos/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - acos/crossed[dtype=int8,size_class=all_large|inner_ones|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - acos/crossed[layout=channels_last|contiguous,size_class=inner_ones]
      - acos/crossed[rank=1,size_class=long_last|ones]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - acos/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - acos/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - acos/special_values[dtype=bool|int8|uint8,values=zeros]
      - acos/special_values[dtype=int8,values=units|zeros]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - acosh/crossed[dtype=bool|int32|int64]
      - acosh/crossed[layout=channels_last,size_class=inner_ones|tiled]
      - acosh/crossed[layout=expanded|expanded_last|padded|permuted,size_class=empty|long_fourth|long_second]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - acosh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - acosh/dtypes|special_values[dtype=bool|int32|int64]
      - acosh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - acosh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - acosh/crossed[dtype=int8|uint8,size_class=inner_ones|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - acosh/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - acosh/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: unsupported
    cases:
      - adaptive_avg_pool1d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self lie at one address; only in in_place_on_shared_elements
    cases:
      - add/in_place_on_shared_elements
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - add/crossed[dtype=float16,size_class=empty|zero_dim]
      - add/crossed[other_layout=expanded,size_class=square]
      - add/crossed[other_layout=expanded_last,rank=5,size_class=many_channels]
      - add/crossed[other_layout=transposed,rank=2,size_class=empty]
      - add/crossed[other_layout=transposed,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64 and complex128
    cases:
      - add/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - add/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - add/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - add/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - add/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|0.5|1.5+2j|2.0]
      - add/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - add/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - add/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - add/crossed[other_layout=padded,rank=2,size_class=many_rows]
      - add/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - add/crossed[other_layout=transposed,rank=3,size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - add/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in scalar_beyond_the_dtype"
    cases:
      - add/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - add/scalar_beyond_the_dtype[dtype=uint8]
      - add/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - add/broadcast_layouts[layout=channels_last]
      - add/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - add/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - add/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last and form is same, column or int16
    cases:
      - add/crossed[form=int16,other_layout=offset|permuted,size_class=many_channels|ragged]
      - add/crossed[layout=channels_last,other_layout=expanded_last|padded|permuted]
      - add/crossed[layout=channels_last|permuted,other_layout=padded]
      - add/crossed[layout=permuted,rank=5]
      - add/crossed[layout=transposed,size_class=many_channels]
      - add/crossed[other_layout=offset,rank=5,size_class=ragged]
      - add/crossed[other_layout=padded|transposed,rank=5,size_class=many_rows]
      - add/crossed[other_layout=permuted,rank=5,size_class=square|tiled]
      - add/crossed[other_layout=stepped,rank=3,size_class=ragged]
      - add/crossed[other_layout=transposed,rank=4,size_class=many_channels]
  - verdict: unsupported
    cases:
      - add/alpha_crossed[dtype=float64|int32|int8|uint8,rank=1]
      - add/alpha_crossed[form=same,other_layout=contiguous|permuted]
      - add/alpha_crossed[layout=channels_last|contiguous|expanded_last|padded|transposed,other_layout=permuted]
      - add/alpha_crossed[layout=channels_last|contiguous|expanded|expanded_last,rank=5,size_class=tiled]
      - add/alpha_crossed[layout=channels_last|contiguous|padded,other_layout=channels_last|permuted]
      - add/alpha_crossed[layout=channels_last|expanded|permuted|stepped,other_layout=transposed]
      - add/alpha_crossed[layout=channels_last|offset,other_layout=channels_last|expanded|offset|padded|stepped|transposed,size_class=tiled]
      - add/alpha_crossed[layout=contiguous,rank=2|3,size_class=ragged]
      - add/alpha_crossed[layout=expanded,rank=1|4,size_class=ragged]
      - add/alpha_crossed[layout=offset|padded,rank=1|3,size_class=tiled]
      - add/alpha_crossed[layout=offset|stepped,rank=1|2,size_class=tiled]
      - add/alpha_crossed[layout=padded|permuted,other_layout=expanded|expanded_last|permuted,size_class=ragged]
      - add/alpha_crossed[layout=padded|transposed,other_layout=offset|permuted,rank=3|5]
      - add/alpha_crossed[layout=permuted|stepped,other_layout=contiguous|expanded_last|transposed]
      - add/alpha_crossed[layout=transposed,other_layout=channels_last|expanded,rank=2|5,size_class=ragged]
      - add/alpha_crossed[other_layout=contiguous,rank=1]
      - add/alpha_crossed[other_layout=contiguous,rank=1|4,size_class=ragged]
      - add/alpha_crossed[other_layout=contiguous|offset,rank=3,size_class=tiled]
      - add/alpha_crossed[other_layout=expanded,rank=2|5]
      - add/alpha_crossed[other_layout=expanded|offset|stepped,rank=5]
      - add/alpha_crossed[other_layout=padded,rank=4|5,size_class=tiled]
  - verdict: unsupported
    cases:
      - add/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|bools_with_false_alpha|example|zero_alpha_still_multiplies
      - add[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|9007199254740993]
      - add[form=broadcast_self|itself|scalar]
  - verdict: unsupported
    cases:
      - addmm
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: both tensors must have the same dtype; only in mixed_dtypes and mixed_dtypes_at_any_shape
    cases:
      - allclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - allclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [value]
    finding: with infinities; only when pair is infinite_self
    cases:
      - allclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only int64
    cases:
      - allclose/zero_tolerance[at=highest,dtype=int64,steps=1]
      - allclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - amax/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - amax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when rank is 0"
    cases:
      - amax/crossed[dtype=bfloat16|bool|float16|int16|int64|int8|uint8,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - amax/list_of_dims_of_a_scalar
      - amax/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation maximum has the wrong number of dimensions: Found N but e; only in out_resized"
    cases:
      - amax/out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in out_resized"
    cases:
      - amax/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - amax/crossed[dtype=int32,rank=5,size_class=tiled]
      - amax/crossed[dtype=int32|int64,size_class=all_large|many_channels]
      - amax/crossed[keepdim=false,layout=channels_last|transposed,size_class=many_rows]
      - amax/crossed[keepdim=true,layout=channels_last|permuted,size_class=many_rows|ragged]
      - amax/crossed[keepdim=true,layout=permuted,size_class=many_rows|tiled]
      - amax/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|ragged]
      - amax/crossed[layout=channels_last|permuted,size_class=ragged]
      - amax/crossed[layout=permuted,rank=5,size_class=tiled]
      - amax/crossed[layout=permuted,size_class=all_large|ragged]
      - amax/crossed[layout=transposed,rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - amax/every_dtype[dim=0,layout=transposed]
      - amax/layouts[dim=-1|-2|0,layout=channels_last]
      - amax/layouts[dim=-1|-2|1,layout=permuted]
      - amax/layouts[dim=0|1,layout=transposed]
      - amax/several_dims_strided[dim=0x1,layout=transposed]
      - amax/several_dims_strided[dim=2x3,layout=permuted]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - amin/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - amin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when rank is 0"
    cases:
      - amin/crossed[dtype=float16|float64|int16|int64|int8,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - amin/list_of_dims_of_a_scalar
      - amin/slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation minimum has the wrong number of dimensions: Found N but e; only in out_resized"
    cases:
      - amin/out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in out_resized"
    cases:
      - amin/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - amin/crossed[dtype=bool|uint8,rank=3,size_class=ragged]
      - amin/crossed[dtype=float32,layout=permuted,size_class=many_channels]
      - amin/crossed[dtype=int64,layout=transposed,size_class=ragged]
      - amin/crossed[keepdim=true,layout=channels_last,size_class=many_channels|many_rows|tiled]
      - amin/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|tiled]
      - amin/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - amin/crossed[layout=permuted,rank=5,size_class=many_rows|square]
      - amin/crossed[layout=permuted,size_class=square]
      - amin/crossed[layout=transposed,rank=5,size_class=many_channels|wide_rows]
      - amin/crossed[layout=transposed,size_class=many_rows|wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - amin/every_dtype[dim=0,layout=transposed]
      - amin/layouts[dim=-1|-2|0,layout=channels_last]
      - amin/layouts[dim=-1|-2|1,layout=permuted]
      - amin/layouts[dim=0|1,layout=transposed]
      - amin/several_dims_strided[dim=0x1,layout=transposed]
      - amin/several_dims_strided[dim=2x3,layout=permuted]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in dims_out_of_wrong_dtype, out_of_wrong_dtype and whole_out_of_wrong_dtype
    cases:
      - any/dims_out_of_wrong_dtype|out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [dtype, law]
    finding: only uint8
    cases:
      - any/crossed[dtype=uint8,size_class=empty|inner_ones|long_second|many_rows|ones|ragged|square|wide_rows|zero_dim]
      - any/crossed[layout=contiguous,rank=4,size_class=many_channels]
      - any/crossed[rank=2,size_class=many_channels]
      - any/whole_crossed[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, law]
    finding: only uint8
    cases:
      - any/every_dtype[dim=-1|1,dtype=uint8]
      - any/every_dtype[dtype=uint8,layout=contiguous]
      - any/every_position_counts|is_not_a_sum|long_slice|one_special_value|slices_of_one|special_pairs|whole|whole_is_not_a_sum[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride, law]
    finding: only uint8
    cases:
      - any/crossed[keepdim=true,layout=permuted,size_class=many_channels]
      - any/crossed[layout=channels_last,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [dtype, stride, law]
    finding: only uint8
    cases:
      - any/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in dims_out_resized and out_resized"
    cases:
      - any/dims_out_resized|out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in list_of_dims_of_a_scalar"
    cases:
      - any/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation logical_or has the wrong number of dimensions: Found N bu; only in dims_out_resized, out_resized and whole_out_resized"
    cases:
      - any/whole_out_resized
      - any[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - any/crossed[dtype=bfloat16|complex64|float32,rank=4,size_class=many_channels|ragged]
      - any/crossed[dtype=complex64|float32,rank=5,size_class=square]
      - any/crossed[dtype=int64,rank=4,size_class=square]
      - any/crossed[keepdim=true,layout=channels_last,size_class=many_channels|ragged]
      - any/crossed[layout=channels_last,rank=5,size_class=all_large|many_channels|ragged|square|tiled]
      - any/crossed[layout=channels_last|permuted,rank=5,size_class=all_large|many_channels|ragged|tiled]
      - any/crossed[layout=permuted,size_class=all_large|inner_ones|many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - any/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - any/few_set_among_several_dims[dim=3x0,layout=channels_last]
      - any/few_set_among_several_dims|several_dims_strided[dim=0x1,layout=transposed]
      - any/layouts[dim=-1|-2|0,layout=channels_last]
      - any/layouts[dim=-1|-2|1,layout=permuted]
      - any/layouts[dim=0|1,layout=transposed]
      - any/several_dims_strided[dim=2x3,layout=permuted]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must lead from start to end; only in end_below_start, negative_end and step_leads_away_from_end
    cases:
      - arange/end_below_start|negative_end|step_leads_away_from_end
      - arange[end=-0.5|2.999999999]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only real numbers form a range; only complex64
    cases:
      - arange/no_order[dtype=complex64]
  - verdict: diverge
    kinds: [dtype]
    cases:
      - arange/dtype_follows_all_three[step=-2.0|1.0|2.0]
      - arange/dtype_follows_end[end=0.0|3.0]
      - arange/large_floats_without_dtype
      - arange[end=-4.0|0.0|3.5|3.75|4.0|6.0]
      - arange[start=-1.5|0.5|1.0]
  - verdict: diverge
    kinds: [shape, law]
    finding: only when past is 1 and step is 9007199254740993 or -9007199254740993
    cases:
      - arange/large_steps[past=1,step=-9007199254740993|9007199254740993]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when count is 37 or 300 and start is 1.1 or -3.3
    cases:
      - arange/count_at_rounding_boundaries[call=downwards,dtype=bfloat16]
      - arange/rounded_steps[count=300,dtype=bfloat16|float16,start=-3.3,step=0.7]
      - arange/rounded_steps[count=300,dtype=bfloat16|float32,start=1.1,step=0.1]
      - arange/rounded_steps[count=300,dtype=float16,start=1.1,step=-0.3]
      - arange/rounded_steps[count=300|37,dtype=bfloat16,start=1.1,step=0.1|0.7]
      - arange/rounded_steps[count=300|37,dtype=bfloat16|float64,start=-3.3,step=-0.3]
      - arange/rounded_steps[count=300|37,dtype=float16,start=-3.3,step=0.7]
      - arange/rounded_steps[count=37,dtype=bfloat16|float16|float64,start=-3.3,step=-0.3]
      - arange/rounded_steps[count=37,dtype=float64,start=-3.3|1.1,step=0.1]
  - verdict: diverge
    kinds: [value]
    finding: only when start is -3.3 and count is 300
    cases:
      - arange/rounded_steps[count=300,dtype=float64,start=-3.3,step=0.1]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; never when step is 0.7 or -0.001, never when count is 3
    cases:
      - arange/error_does_not_accumulate[start=-5.3]
      - arange/rounded_steps[count=300,dtype=float16,start=-3.3,step=-0.3|0.1]
      - arange/rounded_steps[count=300,dtype=float16|float64,start=1.1,step=0.1]
      - arange/rounded_steps[count=300|37,dtype=bfloat16|float16|float32,start=-3.3,step=0.1]
      - arange/rounded_steps[count=300|37,dtype=float16,start=-3.3|1.1,step=0.1]
      - arange/step_below_the_precision
  - verdict: unsupported
    cases:
      - arange/long_out
      - arange/on_meta|on_meta_with_inferred_dtype|out_count_at_rounding_boundaries|out_counts_a_partial_step|out_decides_the_precision|out_holds_large_integers|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_step_left_out|out_up_to_end|out_with_a_bad_end|out_with_a_bad_step|start_on_meta|start_on_meta_with_inferred_dtype|step_on_meta|step_on_meta_with_inferred_dtype|step_out_starts_empty
      - arange[before=larger|longer|smaller]
      - arange[end=-8|16777217|4294967299|67]
      - arange[held=stale|zeros]
      - arange[layout=offset|stepped]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: torch defines no argmax of bools; only in bool_input
    cases:
      - argmax/bool_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - argmax/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - argmax/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output array does not match result of np.argmax.; only in out_resized"
    cases:
      - argmax/out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: torch defines no argmin of bools; only in bool_input
    cases:
      - argmin/bool_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - argmin/complex_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype
    cases:
      - argmin/out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output array does not match result of np.argmin.; only in out_resized"
    cases:
      - argmin/out_resized
  - verdict: unsupported
    cases:
      - as_strided
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - asin/crossed[dtype=int32|int64]
      - asin/crossed[dtype=int32|int64|int8|uint8,size_class=empty|long_last|zero_dim]
      - asin/crossed[layout=channels_last,size_class=ragged]
      - asin/crossed[layout=expanded,rank=2,size_class=inner_ones|many_channels|many_rows]
      - asin/crossed[layout=expanded|permuted|transposed,size_class=empty]
      - asin/crossed[layout=offset|permuted,size_class=ones]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - asin/dtypes[dtype=bool|int32|int64,shape=()|0]
      - asin/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - asin/dtypes|special_values[dtype=int32|int64]
      - asin/special_values[dtype=bool|int32|int64|int8|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - asin/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - asin/crossed[dtype=bool,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - asin/crossed[dtype=bool|int8|uint8,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - asin/crossed[layout=channels_last,size_class=all_large|ones]
      - asin/crossed[layout=permuted|stepped,size_class=all_large|inner_ones]
      - asin/crossed[layout=stepped,rank=3,size_class=ones]
      - asin/crossed[size_class=all_large]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - asin/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - asin/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - asin/special_values[dtype=bool|int8|uint8,values=units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - asinh/crossed[dtype=bool|int32|int64,size_class=empty|long_last|long_second|ones|tiled|zero_dim]
      - asinh/crossed[dtype=int32|int64]
      - asinh/crossed[layout=channels_last|padded|transposed,size_class=empty]
      - asinh/crossed[layout=contiguous,rank=2,size_class=many_channels|wide_rows]
      - asinh/crossed[layout=expanded,rank=1]
      - asinh/crossed[layout=expanded_last,rank=5,size_class=wide_rows]
      - asinh/crossed[layout=expanded|padded,rank=4,size_class=long_second|many_channels]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - asinh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - asinh/dtypes|special_values[dtype=int32|int64]
      - asinh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - asinh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - asinh/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|many_channels|many_rows|ragged|square]
      - asinh/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_fourth|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - asinh/crossed[layout=channels_last,rank=4,size_class=inner_ones|square]
      - asinh/crossed[layout=contiguous,rank=4,size_class=many_channels|wide_rows]
      - asinh/crossed[layout=expanded_last,rank=3,size_class=square|wide_rows]
      - asinh/crossed[layout=expanded|stepped,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - asinh/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - asinh/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - atan/crossed[dtype=int32|int64]
      - atan/crossed[layout=contiguous|expanded|expanded_last|permuted,size_class=all_large|empty]
      - atan/crossed[rank=1|2|3,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - atan/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - atan/dtypes[dtype=int32|int64|int8,shape=()|0]
      - atan/dtypes|special_values[dtype=int32|int64]
      - atan/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - atan/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - atan/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - atan/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - atan/dtypes[dtype=bool|uint8,shape=()|1031|3x23|5]
      - atan/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: all but uint8, int16, float32 and float64
    cases:
      - atan2/crossed[dtype=float16|int32|int64,size_class=long_last|ones|zero_dim]
      - atan2/crossed[layout=expanded_last,other_layout=channels_last|padded|transposed]
      - atan2/crossed[layout=expanded|expanded_last,other_layout=transposed]
      - atan2/crossed[layout=padded,rank=3,size_class=many_channels]
      - atan2/crossed[layout=padded,rank=5,size_class=many_rows]
      - atan2/crossed[other_layout=channels_last|permuted|transposed,size_class=empty]
      - atan2/crossed[other_layout=contiguous,size_class=inner_ones|long_third|square]
      - atan2/crossed[other_layout=contiguous|permuted|stepped,rank=5,size_class=empty|square]
      - atan2/crossed[other_layout=expanded,rank=5,size_class=tiled]
      - atan2/crossed[other_layout=expanded_last,rank=2]
      - atan2/crossed[other_layout=expanded_last|padded,rank=3,size_class=empty|tiled]
      - atan2/crossed[other_layout=expanded_last|stepped,size_class=long_last|tiled]
      - atan2/crossed[other_layout=expanded|expanded_last|transposed,rank=2,size_class=ragged|wide_rows]
      - atan2/crossed[other_layout=padded,rank=4,size_class=square]
      - atan2/crossed[other_layout=permuted,rank=4,size_class=many_channels|many_rows]
      - atan2/crossed[other_layout=permuted,size_class=empty|many_channels|ones]
      - atan2/crossed[other_layout=permuted|stepped,rank=3,size_class=long_last|ones]
      - atan2/crossed[other_layout=stepped,rank=5,size_class=inner_ones|square]
      - atan2/crossed[rank=1,size_class=ragged]
      - atan2/crossed[rank=3,size_class=empty|long_last]
      - atan2/crossed_views[dtype=int32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64
    cases:
      - atan2/dtypes[dtype=bool|int32|int64|int8|uint8,shapes=empty]
      - atan2/dtypes|special_values[dtype=int32|int64]
      - atan2/promotion[dtype=bfloat16|bool|float16|float32|int16|int64|int8|uint8,other_dtype=int32|int64]
      - atan2/promotion[dtype=bfloat16|float16|int32|int64,other_dtype=int16|int32|int64]
      - atan2/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16|int16|int32|int64]
      - atan2/promotion[dtype=int32|int64,other_dtype=bfloat16|bool|float16|float32|int16|int32|int64|int8|uint8]
      - atan2/promotion_at_the_limits[dtype=int16|int32|int64]
      - atan2/promotion_at_the_limits[other_dtype=int16|int32|int64]
      - atan2/special_values[dtype=bool|int32|int64|int8|uint8,left=zeros,right=zeros]
      - atan2/special_values[dtype=bool|int32|int64|uint8,left=precision|zeros]
      - atan2/zero_dim_promotion[dtype=bfloat16|bool|float16|float32|int16|int32|int8|uint8,single_dtype=int64]
      - atan2/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - atan2/zero_dim_promotion[single=both|one_dim|self,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only int32, int64 and float16
    cases:
      - atan2/crossed[layout=permuted,rank=3,size_class=many_channels]
      - atan2/crossed[layout=permuted,rank=5,size_class=all_large|square]
      - atan2/crossed[other_layout=channels_last|expanded_last|offset,size_class=all_large]
      - atan2/crossed[other_layout=contiguous,rank=3,size_class=wide_rows]
      - atan2/crossed[other_layout=expanded_last,rank=3,size_class=many_rows]
      - atan2/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - atan2/crossed[other_layout=stepped,size_class=many_rows]
      - atan2/crossed[other_layout=transposed,size_class=tiled]
      - atan2/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: non-broadcastable output operand with shape N doesn't match the broadcast shape N; only in out_of_the_wrong_shape"
    cases:
      - atan2/out_of_the_wrong_shape[out_shape=1]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0 or 6"
    cases:
      - atan2[out_shape=0|6]
  - verdict: diverge
    kinds: [shape]
    finding: only in out_of_the_wrong_shape
    cases:
      - atan2/out_of_the_wrong_shape[out_shape=4x2x3]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - atan2/broadcast_layouts[layout=channels_last]
      - atan2/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - atan2/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - atan2/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last, never when other_layout is stepped, expanded, contiguous or channels_last
    cases:
      - atan2/crossed[layout=channels_last,other_layout=offset,size_class=many_rows|square]
      - atan2/crossed[layout=channels_last,rank=5,size_class=many_rows]
      - atan2/crossed[layout=transposed,other_layout=padded,size_class=tiled]
      - atan2/crossed[layout=transposed,size_class=square]
      - atan2/crossed[other_layout=padded,rank=4,size_class=many_rows]
      - atan2/crossed[other_layout=padded,size_class=many_channels]
      - atan2/crossed[other_layout=permuted,rank=4,size_class=square]
      - atan2/crossed[other_layout=transposed,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: only bool
    cases:
      - atan2/out_for_integers[dtype=bool]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - atan2/crossed[dtype=bool|int8,size_class=long_first|long_last|wide_rows|zero_dim]
      - atan2/crossed[layout=channels_last|expanded_last|padded,rank=5,size_class=tiled]
      - atan2/crossed[layout=expanded_last|offset,size_class=wide_rows]
      - atan2/crossed[layout=offset,other_layout=expanded,size_class=square]
      - atan2/crossed[layout=stepped,other_layout=padded]
      - atan2/crossed[layout=transposed,other_layout=channels_last,size_class=tiled]
      - atan2/crossed[other_layout=channels_last,rank=4,size_class=square]
      - atan2/crossed[other_layout=contiguous,rank=2,size_class=many_channels]
      - atan2/crossed[other_layout=expanded,size_class=long_first|many_channels]
      - atan2/crossed[other_layout=expanded_last|stepped,rank=2|3,size_class=square]
      - atan2/crossed[other_layout=offset,rank=5,size_class=many_channels]
      - atan2/crossed[other_layout=offset,size_class=inner_ones|long_last|tiled|wide_rows]
      - atan2/crossed[other_layout=offset|permuted,size_class=long_last|tiled|wide_rows]
      - atan2/crossed[other_layout=offset|transposed,size_class=inner_ones|long_last]
      - atan2/crossed[other_layout=padded,rank=5,size_class=many_rows|square]
      - atan2/crossed[other_layout=stepped,rank=4,size_class=ragged]
      - atan2/crossed[other_layout=transposed,size_class=inner_ones|many_rows|ones]
      - atan2/crossed[rank=5,size_class=ones]
      - atan2/crossed[size_class=long_second]
      - atan2/crossed_views[dtype=bool|int8|uint8]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - atan2/dtypes[dtype=bool|int8|uint8,shapes=long|matrices|row|short|single_other|single_self]
      - atan2/promotion[dtype=bool|uint8,other_dtype=bool|int8|uint8]
      - atan2/promotion[dtype=int8|uint8,other_dtype=bool|int8|uint8]
      - atan2/promotion_at_the_limits[dtype=int8]
      - atan2/promotion_at_the_limits[other_dtype=int8]
      - atan2/special_values[dtype=bool|int8|uint8,left=huge|units]
      - atan2/special_values[dtype=int8,right=huge|units]
  - verdict: diverge
    kinds: [value, dtype, stride]
    finding: only bool, uint8 and int8, when form is same or column
    cases:
      - atan2/crossed[layout=permuted,rank=4,size_class=many_channels|square]
      - atan2/crossed[other_layout=expanded,rank=4,size_class=many_rows]
      - atan2/crossed[other_layout=expanded_last,rank=4,size_class=square]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, int32 and int64
    cases:
      - atanh/crossed[dtype=bool|int32|int64]
      - atanh/crossed[layout=channels_last,size_class=many_rows]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - atanh/dtypes|special_values[dtype=bool|int32|int64|int8|uint8]
      - atanh[dtype=int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - atanh/out_is_resized
  - verdict: unsupported
    cases:
      - avg_pool1d
  - verdict: unsupported
    cases:
      - avg_pool2d
  - verdict: unsupported
    cases:
      - avg_pool2d_backward
  - verdict: unsupported
    cases:
      - avg_pool3d
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_and/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_and/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - bitwise_and/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_and/broadcast_layouts[layout=channels_last]
      - bitwise_and/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_and/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_and/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last and form is same, column or int16
    cases:
      - bitwise_and/crossed[layout=channels_last,size_class=all_large|many_channels|square]
      - bitwise_and/crossed[layout=expanded,other_layout=permuted,size_class=many_channels]
      - bitwise_and/crossed[layout=permuted,size_class=inner_ones|ragged|tiled]
      - bitwise_and/crossed[other_layout=channels_last,size_class=inner_ones]
      - bitwise_and/crossed[other_layout=channels_last|stepped,rank=4,size_class=square]
      - bitwise_and/crossed[other_layout=expanded_last|padded,size_class=ragged]
      - bitwise_and/crossed[other_layout=padded|permuted,size_class=tiled]
      - bitwise_and/crossed[other_layout=padded|stepped,size_class=long_second|many_channels]
      - bitwise_and/crossed[other_layout=stepped,rank=5,size_class=ragged]
      - bitwise_and/crossed[rank=2,size_class=long_first]
      - bitwise_and/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - bitwise_not/out_is_resized
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_or/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_or/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - bitwise_or/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_or/broadcast_layouts[layout=channels_last]
      - bitwise_or/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_or/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_or/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last and form is same, column or int16
    cases:
      - bitwise_or/crossed[form=int16,other_layout=offset,size_class=tiled]
      - bitwise_or/crossed[layout=permuted|transposed,rank=5]
      - bitwise_or/crossed[other_layout=channels_last|transposed,size_class=ragged]
      - bitwise_or/crossed[other_layout=expanded,rank=3,size_class=many_channels]
      - bitwise_or/crossed[other_layout=expanded_last,rank=4,size_class=square]
      - bitwise_or/crossed[other_layout=expanded_last|padded|permuted,rank=4|5,size_class=inner_ones|many_rows|tiled]
      - bitwise_or/crossed[other_layout=padded,size_class=inner_ones]
      - bitwise_or/crossed[other_layout=padded|transposed,rank=4|5,size_class=all_large|inner_ones|many_rows|ragged]
      - bitwise_or/crossed[other_layout=permuted|stepped,size_class=tiled]
      - bitwise_or/crossed[other_layout=transposed,rank=3,size_class=wide_rows]
      - bitwise_or/crossed[rank=3,size_class=all_large]
  - verdict: diverge
    kinds: [dtype]
    finding: only when single is self or other, only uint8, int8, int16 and int32
    cases:
      - bitwise_xor/zero_dim_promotion[dtype=int16|int32|int8|uint8,single=other|self]
      - bitwise_xor/zero_dim_promotion[dtype=int16|int8|uint8]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - bitwise_xor/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - bitwise_xor/broadcast_layouts[layout=channels_last]
      - bitwise_xor/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - bitwise_xor/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - bitwise_xor/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last and size_class is tiled, ragged, square, many_rows or many_channels
    cases:
      - bitwise_xor/crossed[layout=channels_last,size_class=many_rows|ragged|tiled]
      - bitwise_xor/crossed[layout=channels_last|permuted,size_class=ragged]
      - bitwise_xor/crossed[layout=permuted,rank=4|5,size_class=many_channels|many_rows|tiled]
      - bitwise_xor/crossed[layout=transposed,rank=4,size_class=ragged]
      - bitwise_xor/crossed[other_layout=expanded,size_class=square]
      - bitwise_xor/crossed[other_layout=padded,size_class=many_rows|tiled]
      - bitwise_xor/crossed[other_layout=permuted,rank=5,size_class=square]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the operands are not promoted; only in dtypes_differ
    cases:
      - bmm/dtypes_differ
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out must have the operands' dtype; only when out_dtype is float64
    cases:
      - bmm/out_of_another_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: only bfloat16
    cases:
      - bmm[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: matmul: Output operand N has a mismatch in its core dimension N, with gufunc signature (n?,k),(k,m; only in out_is_resized"
    cases:
      - bmm/out_is_resized
  - verdict: unsupported
    cases:
      - bmm/batches_differ[counts=0x1|1x3|3x1]
  - verdict: unsupported
    cases:
      - bmm/batches_differ[counts=2x3|3x2]
  - verdict: unsupported
    cases:
      - bmm/wrong_rank
  - verdict: diverge
    kinds: [dtype]
    finding: all but bool, uint8, int8, float64 and complex128, never when second_dtype is bool, uint8, int8, float64 or complex128
    cases:
      - cat/promotion[dtype=bfloat16|complex64|float16|float32,second_dtype=int32|int64]
      - cat/promotion[dtype=bfloat16|float16,second_dtype=int16|int32|int64]
      - cat/promotion[dtype=int16|int32|int64,second_dtype=bfloat16|float16]
      - cat/promotion[dtype=int32|int64,second_dtype=bfloat16|complex64|float16|float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: all the input arrays must have same number of dimensions, but the array at index N has N dimension; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any[dim=-1|0]
      - cat/flat_empty_tensor_goes_with_any[shapes=between|with_one_other]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in flat_empty_tensor_goes_with_any"
    cases:
      - cat/flat_empty_tensor_goes_with_any[dim=1,shapes=first]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Output array has wrong dimensionality; only in out_resized"
    cases:
      - cat/out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Output array is the wrong shape; only in out_resized"
    cases:
      - cat/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when other_layout is expanded, permuted, transposed or channels_last, never when offset, contiguous, channels_last or expanded_last
    cases:
      - cat/crossed[layout=padded,rank=5,size_class=many_rows]
      - cat/crossed[layout=permuted,other_layout=expanded|permuted]
      - cat/crossed[other_layout=channels_last|permuted,size_class=wide_rows]
      - cat/crossed[other_layout=expanded,rank=2,size_class=tiled]
      - cat/crossed[other_layout=expanded,rank=3,size_class=long_second|many_channels|many_rows|square]
      - cat/crossed[other_layout=expanded|permuted,rank=3,size_class=long_second|many_rows]
      - cat/crossed[other_layout=permuted,rank=4,size_class=ragged]
      - cat/crossed[other_layout=permuted,rank=5,size_class=tiled|wide_rows]
      - cat/crossed[other_layout=transposed,rank=2,size_class=many_channels]
      - cat/crossed[other_layout=transposed,rank=4,size_class=many_rows|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only in layouts and one_tensor_is_copied
    cases:
      - cat/layouts[first_layout=expanded,second_layout=expanded]
      - cat/layouts[first_layout=permuted,second_layout=permuted]
      - cat/layouts[first_layout=transposed,second_layout=transposed]
      - cat/one_tensor_is_copied[layout=expanded|permuted|transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - ceil/out_is_resized
  - verdict: diverge
    kinds: [count]
    finding: never when shape is 5, 5x7, 6x6, 4x5x7 or 4x4x6x6
    cases:
      - chunk/counts_along_any_dim[chunks=5,dim=-1]
      - chunk/counts_along_any_dim[chunks=6,dim=1]
      - chunk/every_dim[dim=-2|-3|-6|-8|0|2|5,shape=2x1x2x3x1x2x2x4]
      - chunk/every_dim[dim=-2|-5|0|3,shape=2x3x4x2x5]
      - chunk/every_dim[dim=-2|2,shape=2x1x2x3x1x2x2x4|3x4x2x5]
      - chunk/every_dim[dim=-3|-4|-6|0|2|3,shape=2x3x2x2x3x4]
      - chunk/layouts[dim=-1|0,shape=2x4x1x3x2]
      - chunk/layouts[dim=-2|2,shape=4x6x2x5]
      - chunk/more_chunks_than_elements[chunks=4,dim=-1,shape=2x0x3|3]
      - chunk/more_chunks_than_elements[chunks=4,dim=0,shape=3|3x2]
      - chunk/more_chunks_than_elements[chunks=4,shape=3]
      - chunk/uneven[chunks=3,dim=-1,shape=7x2]
  - verdict: diverge
    kinds: [count]
    finding: only when chunks is 2 or 3, all but int8, complex64 and complex128
    cases:
      - chunk/crossed[dtype=bfloat16,rank=4,size_class=many_rows]
      - chunk/crossed[dtype=float32,layout=permuted]
      - chunk/crossed[dtype=int16|int32,rank=4,size_class=ones|ragged]
      - chunk/crossed[dtype=uint8,rank=3,size_class=many_rows]
      - chunk/crossed[layout=channels_last,rank=5,size_class=square]
      - chunk/crossed[layout=channels_last,size_class=inner_ones|ones]
      - chunk/crossed[layout=offset,rank=3,size_class=many_channels]
      - chunk/crossed[layout=padded,rank=5,size_class=wide_rows]
      - chunk/crossed[layout=permuted,rank=5,size_class=ones]
      - chunk/crossed[layout=transposed,rank=2,size_class=ones]
      - chunk/crossed[layout=transposed,size_class=wide_rows]
      - chunk/crossed[size_class=long_first|long_fourth]
  - verdict: diverge
    kinds: [count, law]
    cases:
      - chunk/counts_along_any_dim[chunks=6,dim=-1]
      - chunk/every_dim[dim=-4|1|4,shape=2x1x2x3x1x2x2x4]
      - chunk/layouts[dim=2,shape=2x4x1x3x2]
      - chunk/more_chunks_than_elements[chunks=100|5]
      - chunk/more_chunks_than_elements[dim=-1,shape=1|3x2]
      - chunk/more_chunks_than_elements[dim=0,shape=1|2x0x3]
      - chunk/more_chunks_than_elements[shape=1]
      - chunk/size_one_dims[dim=-1,shape=1|1x1|1x3x1|5x1]
      - chunk/size_one_dims[dim=0,shape=1|1x1|1x3x1|1x5]
      - chunk/size_one_dims[shape=1|1x1|1x3x1]
      - chunk[shape=1x1|1x3x1|1x6]
  - verdict: diverge
    kinds: [count, law]
    finding: only when chunks is 3 or 7
    cases:
      - chunk/crossed[dtype=bfloat16|bool,rank=3]
      - chunk/crossed[dtype=bfloat16|float32|float64|uint8,layout=channels_last]
      - chunk/crossed[dtype=bool|uint8,layout=permuted]
      - chunk/crossed[dtype=float16,layout=expanded_last,size_class=many_channels]
      - chunk/crossed[dtype=float64|int64,rank=4,size_class=inner_ones|square|tiled]
      - chunk/crossed[dtype=uint8,size_class=inner_ones|square|tiled]
      - chunk/crossed[layout=channels_last,rank=4,size_class=tiled]
      - chunk/crossed[layout=channels_last|transposed,rank=5,size_class=inner_ones|many_rows]
      - chunk/crossed[layout=contiguous|stepped,rank=3,size_class=inner_ones|long_second]
      - chunk/crossed[layout=expanded,size_class=many_rows]
      - chunk/crossed[layout=expanded_last,rank=5,size_class=tiled|wide_rows]
      - chunk/crossed[layout=expanded_last|permuted|transposed,rank=5,size_class=inner_ones|tiled|wide_rows]
      - chunk/crossed[layout=offset,rank=4,size_class=square]
      - chunk/crossed[layout=offset|padded|stepped,size_class=inner_ones|long_second]
      - chunk/crossed[layout=offset|transposed,rank=2|3,size_class=ragged|tiled]
      - chunk/crossed[layout=padded|permuted,rank=4|5,size_class=inner_ones|tiled]
      - chunk/crossed[layout=stepped,rank=2,size_class=many_rows|ones]
      - chunk/crossed[layout=stepped,rank=3,size_class=inner_ones|long_second|wide_rows]
      - chunk/crossed[layout=stepped,size_class=inner_ones|long_second|many_channels]
      - chunk/crossed[layout=transposed,rank=4,size_class=ones]
      - chunk/crossed[rank=1|3,size_class=long_second|ones]
      - chunk/crossed[rank=5,size_class=inner_ones|ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: MemoryError; only in chunks_past_32_bits
    cases:
      - chunk/chunks_past_32_bits
  - verdict: diverge
    kinds: [shape, count, law]
    cases:
      - chunk/counts_along_any_dim[chunks=4|5,dim=0]
      - chunk/default_dim[shape=4x5x6]
      - chunk/empty_elsewhere[dim=0,shape=4x0x5]
      - chunk/every_count[chunks=12,size=16|25|31|33|64]
      - chunk/every_count[chunks=12|16|8,size=10|33]
      - chunk/every_count[chunks=12|5|7|9,size=16|6|8]
      - chunk/every_count[chunks=12|6|8,size=10|25]
      - chunk/every_count[chunks=16,size=100|33]
      - chunk/every_count[chunks=3,size=4]
      - chunk/every_count[chunks=4,size=6|9]
      - chunk/every_count[chunks=4|5,size=6]
      - chunk/every_count[chunks=5|7|8|9,size=12|6]
      - chunk/every_count[chunks=6,size=10|13|25|8]
      - chunk/every_count[chunks=6|7|8|9,size=10]
      - chunk/every_count[chunks=9,size=10|12|16|32|64]
      - chunk/every_dim[dim=-1|5,shape=2x3x2x2x3x4]
      - chunk/every_dim[dim=-1|7,shape=2x1x2x3x1x2x2x4|2x3x2x2x3x4]
      - chunk/every_dim[dim=-3|-4|0|1,shape=4x4x6x6]
      - chunk/every_dim[dim=-3|0,shape=4x4x6x6|4x5x7]
      - chunk/every_dim[dim=-3|1,shape=3x4x2x5|4x4x6x6]
      - chunk/every_dim[dim=-3|2,shape=2x3x4x2x5]
      - chunk/fewer_pieces_of_a_long_dim|fewer_pieces_than_asked|overlapping_source
      - chunk/layouts[dim=0,shape=4x6x2x5]
      - chunk/layouts[dim=1,shape=2x4x1x3x2]
  - verdict: diverge
    kinds: [shape, count, law]
    finding: only when chunks is 3 or 7
    cases:
      - chunk/crossed[dtype=complex128,rank=1]
      - chunk/crossed[layout=contiguous,size_class=square]
      - chunk/crossed[layout=expanded,rank=2,size_class=many_channels]
      - chunk/crossed[layout=expanded_last,size_class=all_large]
      - chunk/crossed[layout=expanded|transposed,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [shape, law]
    finding: only when chunks is 3 or 7
    cases:
      - chunk/crossed[dtype=int64,size_class=many_rows|ragged]
      - chunk/crossed[layout=channels_last,size_class=all_large]
      - chunk/crossed[layout=expanded,size_class=ragged|wide_rows]
      - chunk/crossed[layout=offset,rank=1,size_class=long_last|tiled]
      - chunk/crossed[layout=padded,rank=3,size_class=ragged]
      - chunk/crossed[layout=padded,size_class=tiled]
      - chunk/crossed[rank=1,size_class=long_last|wide_rows]
  - verdict: diverge
    kinds: [shape, law]
    cases:
      - chunk/dtypes[dim=1]
      - chunk/every_count[chunks=12|3|6|7|8|9,size=100]
      - chunk/every_count[chunks=3,size=10|100|13|16|25|31|64|7]
      - chunk/every_count[chunks=3|4,size=10|13|25]
      - chunk/every_count[chunks=3|4|7|9,size=25]
      - chunk/every_count[chunks=3|5|6|7,size=31]
      - chunk/every_count[chunks=3|6,size=100|16|31|64]
      - chunk/every_count[chunks=3|6|7,size=100|31|64]
      - chunk/every_count[chunks=4|5,size=13|17|33]
      - chunk/every_count[chunks=4|5|6|7|9,size=33]
      - chunk/every_count[chunks=5|6|7,size=31|32|33]
      - chunk/every_dim[dim=-1|1,shape=5x7|7]
      - chunk/every_dim[dim=-1|2,shape=4x5x7|5x7|7]
      - chunk/short_last_piece
      - chunk/special_values[dtype=bfloat16|float16|float32|float64|int16|int64|uint8]
      - chunk/uneven[chunks=3,dim=0,shape=7x2]
      - chunk[shape=4099|7|7x0]
  - verdict: diverge
    kinds: [value, shape, count, stride, law]
    finding: never when chunks is 1, 2 or 3
    cases:
      - chunk/counts_along_any_dim[chunks=4,dim=1]
      - chunk/every_count[chunks=12,size=13|17|32]
      - chunk/every_count[chunks=12|16|7|8,size=11|17|9]
      - chunk/every_count[chunks=12|8|9,size=11|13]
      - chunk/every_count[chunks=16,size=17|25]
      - chunk/every_count[chunks=4,size=5]
      - chunk/every_count[chunks=5|6,size=7]
      - chunk/every_count[chunks=5|7|8|9,size=11]
      - chunk/every_count[chunks=6|7|8,size=9]
      - chunk/every_count[chunks=9,size=11|13|31]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - clamp/complex_numbers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: at least one bound must be given; only in no_bounds and no_tensor_bounds
    cases:
      - clamp/no_bounds|no_tensor_bounds
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16
    cases:
      - clamp/crossed[dtype=bfloat16]
      - clamp/min_crossed[other_layout=expanded_last,rank=2,size_class=all_large|many_channels]
      - clamp/min_crossed[other_layout=permuted,size_class=ragged]
      - clamp/min_crossed[other_layout=stepped,rank=3,size_class=many_channels]
      - clamp/min_crossed[other_layout=transposed,rank=5,size_class=many_rows]
      - clamp/min_crossed[rank=1,size_class=square]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64
    cases:
      - clamp/dtypes|nan_bound|special_values|special_values_between_tensors|tensor_bounds[dtype=bfloat16]
      - clamp/max_promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - clamp/max_promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - clamp/max_promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - clamp/max_promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - clamp/max_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
      - clamp/min_scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - clamp/scalar_bounds[bounds=around_zero|crossed|equal|float_max|float_min|from_zero|inexact|infinite|up_to_zero,dtype=bfloat16]
      - clamp/scalar_bounds[bounds=float_max|float_min|inexact|infinite|no_min_float_max,dtype=bool|int64|int8]
      - clamp/three_dtypes[bound_shape=(),dtype=float32,max_dtype=float64]
      - clamp/three_dtypes[bound_shape=(),max_dtype=int8,min_dtype=int64]
      - clamp/three_dtypes[dtype=float32,max_dtype=int8,min_dtype=int64]
      - clamp/three_dtypes[dtype=int32,max_dtype=int8,min_dtype=float16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - clamp/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - clamp/min_broadcast_layouts[layout=channels_last]
      - clamp/min_layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - clamp/min_layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - clamp/min_layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - clamp/min_crossed[layout=channels_last,rank=5,size_class=many_rows|square|tiled]
      - clamp/min_crossed[layout=permuted,other_layout=channels_last|expanded_last|transposed]
      - clamp/min_crossed[layout=transposed,rank=3,size_class=many_channels|tiled]
      - clamp/min_crossed[other_layout=channels_last|expanded_last,rank=5,size_class=tiled]
      - clamp/min_crossed[other_layout=expanded_last|padded|stepped,rank=5,size_class=square]
      - clamp/min_crossed[other_layout=padded,rank=5,size_class=ragged|square]
      - clamp/min_crossed[other_layout=padded,size_class=all_large|many_channels]
      - clamp/min_crossed[other_layout=permuted,rank=3,size_class=tiled]
      - clamp/min_crossed[other_layout=stepped,rank=3,size_class=ragged]
      - clamp/min_crossed[other_layout=transposed,rank=4,size_class=many_channels|many_rows]
      - clamp/min_crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [stride]
    finding: only int16
    cases:
      - clone/crossed[layout=expanded,rank=2,size_class=square]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - clone/layouts[layout=expanded,shape=2x3x4x5|4x4]
      - clone/memory_format[layout=expanded,memory_format=null|preserve_format]
  - verdict: unsupported
    cases:
      - clone/crossed[memory_format=channels_last]
      - clone/crossed[rank=4,size_class=all_large|long_third|tiled|wide_rows]
  - verdict: unsupported
    cases:
      - clone/memory_format[memory_format=channels_last|channels_last_3d]
      - clone/memory_format_of_another_rank|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - col2im
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype must be able to hold the value; only when call is uint8x256
    cases:
      - constant_pad_nd/value_out_of_range[call=uint8x256]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values"
    cases:
      - constant_pad_nd/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - constant_pad_nd/copies_without_padding[pad=-1x0]
      - constant_pad_nd/crossed[dtype=bool|complex128,layout=permuted]
      - constant_pad_nd/crossed[dtype=int32|int64,size_class=tiled,value=7]
      - constant_pad_nd/crossed[layout=channels_last,rank=5,size_class=many_rows|ragged]
      - constant_pad_nd/crossed[layout=channels_last|permuted|stepped,size_class=square,value=0]
      - constant_pad_nd/crossed[layout=channels_last|transposed,size_class=many_channels]
      - constant_pad_nd/crossed[layout=contiguous|stepped,size_class=tiled,value=0]
      - constant_pad_nd/crossed[layout=expanded,rank=1|2,value=0]
      - constant_pad_nd/crossed[layout=expanded,size_class=long_last|wide_rows]
      - constant_pad_nd/crossed[layout=expanded_last,rank=5,value=0]
      - constant_pad_nd/crossed[layout=expanded|expanded_last,size_class=long_last|wide_rows,value=7]
      - constant_pad_nd/crossed[layout=expanded|offset|stepped,rank=2]
      - constant_pad_nd/crossed[layout=padded,size_class=many_rows]
      - constant_pad_nd/crossed[layout=permuted|transposed,size_class=square]
      - constant_pad_nd/crossed[rank=1,size_class=tiled,value=0]
      - constant_pad_nd/crossed[rank=2,size_class=many_rows|square,value=0]
      - constant_pad_nd/crossed[rank=4,size_class=square,value=7]
      - constant_pad_nd/crossed[size_class=long_last,value=7]
      - constant_pad_nd/crossed[size_class=long_third]
      - constant_pad_nd/empty[call=cropped_away_and_padded|cropped_to_nothing]
      - constant_pad_nd/example
      - constant_pad_nd/ranks[amounts=mixed,count=1|2|3|4|6]
      - constant_pad_nd[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [stride, law]
    finding: channels_innermost; only in keeps_channels_last
    cases:
      - constant_pad_nd/keeps_channels_last
  - verdict: unsupported
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=()]
  - verdict: unsupported
    cases:
      - constant_pad_nd/more_dims_than_there_are[shape=3]
  - verdict: unsupported
    cases:
      - constant_pad_nd/odd_number_of_amounts
      - constant_pad_nd/ranks[count=0]
      - constant_pad_nd/ranks[shape=()]
  - verdict: unsupported
    cases:
      - convolution
  - verdict: unsupported
    cases:
      - convolution_backward
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: src must broadcast to the shape of self; only when shapes is higher_rank
    cases:
      - copy/in_place_does_not_broadcast[shapes=higher_rank]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - copy/in_place_on_expanded
  - verdict: unsupported
    cases:
      - copy/broadcasting|broadcasts_and_converts|does_not_broadcast|layouts_differ|non_blocking|out|out_of_wrong_dtype|out_resized
      - copy[dtype=complex128|complex64|float64|int16|int8|uint8]
      - copy[layout=channels_last|expanded]
      - copy[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - copy[to_dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8|uint8]
  - verdict: unsupported
    cases:
      - copy/crossed[dtype=bfloat16|bool|float16|float32|int32|int64,size_class=long_first|zero_dim]
      - copy/crossed[dtype=bool|float16|float32|int32|int64,self_layout=channels_last]
      - copy/crossed[layout=contiguous|expanded_last|transposed,self_layout=permuted]
      - copy/crossed[layout=contiguous|offset,self_layout=channels_last|transposed,size_class=all_large|empty|inner_ones|many_rows|ones|tiled]
      - copy/crossed[layout=contiguous|stepped|transposed,self_layout=offset|stepped,size_class=empty|wide_rows]
      - copy/crossed[layout=expanded_last,rank=3]
      - copy/crossed[layout=expanded_last,self_layout=channels_last|permuted]
      - copy/crossed[layout=expanded_last|transposed,rank=4,size_class=many_channels|square|tiled]
      - copy/crossed[layout=offset,self_layout=contiguous|transposed,size_class=many_rows|square|tiled|wide_rows]
      - copy/crossed[layout=offset,self_layout=stepped,size_class=many_channels]
      - copy/crossed[layout=offset|padded|transposed,size_class=many_rows]
      - copy/crossed[layout=padded|permuted,size_class=all_large|square]
      - copy/crossed[layout=permuted,self_layout=contiguous|offset|transposed]
      - copy/crossed[layout=stepped,self_layout=channels_last|offset,size_class=empty|ragged|wide_rows]
      - copy/crossed[rank=1,self_layout=offset,size_class=ones|ragged]
      - copy/crossed[rank=2,self_layout=padded,size_class=square|wide_rows]
      - copy/crossed[rank=2,self_layout=stepped|transposed,size_class=empty|tiled|wide_rows]
      - copy/crossed[rank=2|3,self_layout=padded|transposed,size_class=inner_ones|wide_rows]
      - copy/crossed[rank=2|3,self_layout=stepped|transposed,size_class=tiled]
      - copy/crossed[rank=3,self_layout=contiguous]
      - copy/crossed[rank=3,self_layout=permuted,size_class=all_large|many_channels]
      - copy/crossed[rank=3,size_class=all_large]
      - copy/crossed[rank=4,self_layout=offset,size_class=tiled|wide_rows]
      - copy/crossed[rank=5,self_layout=channels_last|transposed,size_class=all_large|empty|many_channels]
      - copy/crossed[rank=5,self_layout=padded,size_class=many_rows|tiled]
      - copy/crossed[rank=5,self_layout=stepped,size_class=inner_ones]
      - copy/crossed[self_layout=channels_last,size_class=all_large|empty]
      - copy/crossed[self_layout=channels_last|permuted,size_class=all_large]
      - copy/crossed[self_layout=contiguous,size_class=inner_ones|long_first|ones]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - cos/crossed[dtype=bool|int32|int64,size_class=empty|long_last|long_second|wide_rows]
      - cos/crossed[dtype=int32|int64]
      - cos/crossed[layout=channels_last,rank=4,size_class=empty|inner_ones|ones|tiled]
      - cos/crossed[layout=channels_last,size_class=empty|inner_ones|ones]
      - cos/crossed[layout=channels_last|contiguous|expanded_last|offset,size_class=empty|long_second]
      - cos/crossed[layout=contiguous,rank=5,size_class=ragged]
      - cos/crossed[layout=expanded,rank=5,size_class=square]
      - cos/crossed[layout=expanded_last,rank=2,size_class=many_channels|square]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - cos/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - cos/dtypes|special_values[dtype=int32|int64]
      - cos/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - cos/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - cos/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|zero_dim]
      - cos/crossed[layout=offset|transposed,rank=5,size_class=wide_rows]
      - cos/crossed[layout=stepped,rank=4,size_class=long_first|wide_rows]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - cos/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - cos/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - cosh/crossed[dtype=int32|int64]
      - cosh/crossed[layout=offset,rank=5]
      - cosh/crossed[layout=transposed,rank=3|4,size_class=empty]
      - cosh/crossed[rank=1|3,size_class=empty|long_last]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - cosh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - cosh/dtypes|special_values[dtype=int32|int64]
      - cosh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - cosh/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - cosh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - cosh/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|long_fourth|many_channels|many_rows|ragged|square|tiled|wide_rows|zero_dim]
      - cosh/crossed[layout=offset,rank=1,size_class=ones|wide_rows]
      - cosh/crossed[layout=padded,rank=3,size_class=inner_ones|ones]
      - cosh/crossed[rank=5,size_class=all_large|long_fourth]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - cosh/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - cosh/special_values[dtype=bool|int8|uint8,values=units]
      - cosh/special_values[dtype=int8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - cumsum/crossed[dtype=uint8,rank=1|2]
      - cumsum/crossed[layout=contiguous|expanded_last,size_class=long_last|tiled]
      - cumsum/crossed[layout=offset,size_class=many_channels]
      - cumsum/crossed[layout=padded,rank=4,size_class=square]
      - cumsum/crossed[layout=padded,rank=5,size_class=empty]
      - cumsum/crossed[layout=permuted,rank=3,size_class=inner_ones]
      - cumsum/crossed[layout=stepped,rank=1,size_class=wide_rows]
      - cumsum/crossed[layout=transposed,rank=4,size_class=ones]
      - cumsum/crossed[rank=4,size_class=long_last]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - cumsum/every_dtype[dtype=uint8,layout=contiguous]
      - cumsum/integers_add_in_int64|special_pairs[dtype=uint8]
      - cumsum/nothing_to_combine[dtype=uint8,shape=0|2x0|3x1]
  - verdict: diverge
    kinds: [dtype, shape, law]
    finding: only uint8
    cases:
      - cumsum/nothing_to_combine[dtype=uint8,shape=()]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - cumsum/crossed[dtype=uint8,layout=permuted,size_class=tiled]
      - cumsum/crossed[dtype=uint8,rank=5,size_class=many_rows]
      - cumsum/crossed[dtype=uint8,size_class=ragged]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - cumsum/every_dtype[dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Iterator input op_axesNN (==N) is not a valid axis of opN, which has N dimensions; only in out_resized"
    cases:
      - cumsum/out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->N N->N; only in out_resized"
    cases:
      - cumsum/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [shape, law]
    finding: only when shape is ()
    cases:
      - cumsum/dtype_argument_with_nothing_to_combine[shape=()]
      - cumsum/nothing_to_combine[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - cumsum/crossed[dtype=bool|complex128|float16|float64|int64,size_class=all_large|many_rows]
      - cumsum/crossed[dtype=complex64,size_class=inner_ones|ragged|wide_rows]
      - cumsum/crossed[dtype=float32|int16|int8,rank=3,size_class=long_second|many_channels|tiled]
      - cumsum/crossed[layout=channels_last,size_class=all_large|inner_ones|many_channels|many_rows|square|tiled]
      - cumsum/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|square]
      - cumsum/crossed[layout=permuted,rank=4,size_class=inner_ones|many_channels|many_rows|square]
      - cumsum/crossed[layout=permuted|transposed,size_class=all_large|long_second|many_channels|ragged|square|wide_rows]
      - cumsum/crossed[layout=transposed,rank=3,size_class=long_second|many_channels|many_rows|ragged]
      - cumsum/crossed[layout=transposed,size_class=all_large|long_second|many_channels|ragged|square|tiled|wide_rows]
      - cumsum/crossed[rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - cumsum/every_dim[layout=permuted]
      - cumsum/every_dtype[dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - cumsum/layouts[layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when size_class is long_last or long_first
    cases:
      - cumsum/crossed[rank=1,size_class=long_last]
      - cumsum/crossed[size_class=long_first]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only in half_types_add_in_float32
    cases:
      - cumsum/half_types_add_in_float32
  - verdict: unsupported
    cases:
      - cumsum/in_place|in_place_on_expanded|in_place_with_another_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in floor_integer_division_by_zero
    cases:
      - div/floor_integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: all but float32, float64, complex64 and complex128
    cases:
      - div/crossed[dtype=bfloat16|bool|int16|int32|int64|uint8,size_class=empty|long_fourth|long_last|long_second|long_third|zero_dim]
      - div/crossed[dtype=bool|int16|int32|int64|int8|uint8,size_class=empty|inner_ones|long_fourth|long_last|long_second|long_third|ones|wide_rows|zero_dim]
      - div/crossed[form=int16,other_layout=expanded|transposed,size_class=long_second|long_third|many_channels|tiled]
      - div/crossed[form=same,rank=2|3,size_class=empty|long_last|tiled]
      - div/crossed[layout=channels_last|padded,rank=5,size_class=many_channels|ones]
      - div/crossed[layout=contiguous,other_layout=expanded_last|permuted|transposed,size_class=many_channels|ones|ragged|tiled]
      - div/crossed[layout=contiguous|offset|padded,size_class=many_channels]
      - div/crossed[layout=expanded_last|offset|stepped,rank=5,size_class=inner_ones|long_third|many_rows|wide_rows]
      - div/crossed[layout=expanded|offset,other_layout=padded|stepped]
      - div/crossed[layout=offset|permuted,rank=1|4|5,size_class=empty|square]
      - div/crossed[layout=offset|stepped,rank=1|3|4,size_class=empty|long_last|many_channels|square]
      - div/crossed[layout=permuted,other_layout=contiguous|permuted]
      - div/crossed[other_layout=channels_last,rank=4,size_class=empty|inner_ones|ones|tiled]
      - div/crossed[other_layout=channels_last,rank=5,size_class=many_channels|many_rows]
      - div/crossed[other_layout=channels_last|offset|permuted|stepped|transposed,size_class=empty|long_fourth|long_last|long_second]
      - div/crossed[other_layout=contiguous|expanded|expanded_last|permuted,rank=5,size_class=long_third|many_rows|square]
      - div/crossed[other_layout=contiguous|offset,rank=3|4|5,size_class=long_fourth|ones|wide_rows]
      - div/crossed[other_layout=contiguous|stepped,rank=2|3,size_class=long_last|many_rows|square]
      - div/crossed[other_layout=expanded,rank=1|3|5,size_class=inner_ones|long_third|square|tiled]
      - div/crossed[other_layout=expanded_last|offset,rank=2,size_class=ragged|tiled]
      - div/crossed[other_layout=expanded|offset|padded|permuted,size_class=inner_ones|long_fourth|long_last|long_third]
      - div/crossed[other_layout=expanded|padded|stepped,rank=2,size_class=many_rows|ragged]
      - div/crossed[other_layout=offset|padded,size_class=inner_ones|long_fourth|long_last|ragged]
      - div/crossed[other_layout=offset|padded|stepped|transposed,rank=1|2|5,size_class=long_fourth|long_last|ragged]
      - div/crossed[other_layout=padded,size_class=inner_ones|many_rows|ragged]
      - div/crossed[other_layout=permuted|transposed,size_class=empty|long_second|many_channels]
      - div/crossed[other_layout=stepped,size_class=empty|long_last|ones|wide_rows]
      - div/crossed[rank=4|5,size_class=long_fourth|long_third|wide_rows]
      - div/crossed_views[dtype=bool|int16|int32|int64|int8|uint8]
      - div/crossed_views[rank=2,views=interleaved]
      - div/floor_crossed[layout=stepped,size_class=many_rows]
      - div/floor_crossed[other_layout=expanded_last,size_class=square]
      - div/floor_crossed[other_layout=transposed,size_class=long_second]
      - div/floor_crossed[rank=2,size_class=tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64 and complex128
    cases:
      - div/dtypes|scalar[dtype=bool|int16|int32|int64|int8|uint8]
      - div/floor_promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - div/floor_promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - div/floor_promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - div/floor_promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - div/floor_scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - div/floor_zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - div/floor_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - div/floor_zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
      - div/integer_scalar_on_many_integers|integers_divide_as_floats|large_integer_scalar|large_integers_and_scalar|promotion_at_the_limits
      - div/promotion[dtype=bfloat16|bool|complex64|float16|float32|int16|int64|int8|uint8,other_dtype=int32|int64]
      - div/promotion[dtype=bfloat16|bool|float16|int32|int64|int8|uint8,other_dtype=int16|int32|int64]
      - div/promotion[dtype=bool|int16|int32|int64|uint8,other_dtype=bool|int16|int32|int64|int8|uint8]
      - div/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|bool|float16|int16|int32|int64|int8|uint8]
      - div/promotion[dtype=int16|int32|int64|int8|uint8,other_dtype=bool|int16|int32|int64|int8|uint8]
      - div/promotion[dtype=int32|int64,other_dtype=bfloat16|bool|complex64|float16|float32|int16|int32|int64|int8|uint8]
      - div/special_values[dtype=bool|int16|int8|uint8]
      - div/special_values[dtype=int16|int32|int64|int8|uint8,right=huge|units|zeros]
      - div/zero_dim_and_scalar[dtype=int32|int8]
      - div/zero_dim_promotion[dtype=bfloat16|bool|complex64|float16|float32|int16|int32|int8|uint8,single_dtype=int64]
      - div/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - div/zero_dim_promotion[single=both|one_dim|self,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: never when offset, padded, stepped or contiguous, when form is same, column or int16
    cases:
      - div/crossed[layout=channels_last,rank=5,size_class=many_rows]
      - div/crossed[layout=channels_last|permuted,other_layout=stepped,size_class=many_rows]
      - div/crossed[layout=expanded,rank=4,size_class=many_rows]
      - div/crossed[layout=expanded_last,other_layout=transposed,size_class=tiled]
      - div/crossed[layout=permuted,other_layout=channels_last,size_class=tiled]
      - div/crossed[layout=permuted,size_class=ragged]
      - div/crossed[layout=transposed,other_layout=channels_last]
      - div/crossed[other_layout=expanded_last,size_class=many_channels]
      - div/crossed[other_layout=expanded|padded,rank=4,size_class=square]
      - div/crossed[other_layout=padded,rank=3|4,size_class=square]
      - div/crossed[other_layout=permuted,size_class=all_large]
      - div/crossed[other_layout=transposed,rank=4,size_class=ragged]
      - div/floor_crossed[layout=channels_last,other_layout=transposed,size_class=square]
      - div/floor_crossed[other_layout=padded,rank=3,size_class=square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - div/floor_out_has_the_broadcast_shape|out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - div/broadcast_layouts|floor_broadcast_layouts[layout=channels_last]
      - div/floor_layouts|layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - div/floor_layouts|layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - div/floor_layouts|layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last and form is same, column or int16
    cases:
      - div/crossed[layout=permuted,other_layout=offset|transposed]
      - div/crossed[other_layout=channels_last,rank=4,size_class=many_channels]
      - div/crossed[other_layout=channels_last,rank=5,size_class=inner_ones]
      - div/crossed[other_layout=padded,rank=5,size_class=square]
      - div/crossed[other_layout=padded,size_class=all_large]
      - div/crossed[other_layout=permuted,rank=5,size_class=tiled]
      - div/floor_crossed[layout=expanded|permuted,other_layout=channels_last]
      - div/floor_crossed[layout=permuted,rank=4,size_class=square]
      - div/floor_crossed[layout=transposed,rank=3,size_class=tiled|wide_rows]
      - div/floor_crossed[other_layout=contiguous|expanded_last|transposed,rank=5,size_class=tiled]
      - div/floor_crossed[other_layout=expanded_last|padded|permuted,rank=5,size_class=many_rows]
      - div/floor_crossed[other_layout=padded,rank=3,size_class=tiled]
      - div/floor_crossed[other_layout=permuted,size_class=all_large|square]
      - div/floor_crossed[other_layout=stepped,rank=3,size_class=many_rows]
      - div/floor_crossed[other_layout=transposed,rank=3,size_class=ragged]
      - div/floor_crossed[other_layout=transposed,size_class=tiled]
      - div/floor_crossed[rank=5,size_class=inner_ones]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only int32 and int64
    cases:
      - div/special_values[dtype=int32|int64,right=precision]
      - div/whole_range[dtype=int32|int64]
  - verdict: unsupported
    cases:
      - div/no_rounding_mode|rounds_towards_zero|trunc_broadcast_layouts|trunc_broadcasting|trunc_complex_numbers|trunc_dtypes|trunc_in_place|trunc_in_place_cannot_grow|trunc_in_place_cannot_hold_the_result|trunc_in_place_special_values|trunc_in_place_with_another_dtype_or_shape|trunc_in_place_with_itself|trunc_integer_division_by_zero|trunc_integer_scalar_on_many_integers|trunc_large_integer_scalar|trunc_large_integers|trunc_large_integers_and_scalar|trunc_large_quotients|trunc_layouts|trunc_lengths|trunc_nearly_whole_quotients|trunc_one_tensor_twice|trunc_out|trunc_out_after_promotion|trunc_out_cannot_hold_the_result|trunc_out_has_the_broadcast_shape|trunc_out_is_an_input|trunc_out_of_another_dtype|trunc_promotion|trunc_promotion_at_the_limits|trunc_scalar|trunc_scalar_in_place|trunc_scalar_keeps_its_precision|trunc_scalar_out|trunc_scalar_shapes|trunc_scalar_special_values|trunc_shapes|trunc_shapes_do_not_broadcast|trunc_signs|trunc_special_value_is_broadcast|trunc_special_values|trunc_whole_range|trunc_zero_dim_and_scalar|trunc_zero_dim_promotion|unknown_rounding_mode
  - verdict: unsupported
    cases:
      - div/trunc_crossed|trunc_crossed_in_place|trunc_crossed_out|trunc_crossed_views
  - verdict: unsupported
    cases:
      - elu
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int32 or int64; never when index_dtype is float32
    cases:
      - embedding/indices_of_another_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices do not count from the end; only when index is -1 or -3
    cases:
      - embedding/negative_index[index=-1|-3]
  - verdict: unsupported
    cases:
      - embedding/gradient_options_change_nothing[padding_idx=0|2]
      - embedding/gradient_options_change_nothing[scale_grad_by_freq=true]
      - embedding/gradient_options_change_nothing[sparse=true]
  - verdict: unsupported
    cases:
      - embedding/table_is_not_a_matrix
  - verdict: unsupported
    cases:
      - embedding_dense_backward
  - verdict: diverge
    kinds: [dtype]
    cases:
      - empty/contiguous_format|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - empty[size=0x2147483649|2x3x4x5x2|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - empty/channels_last|channels_last_at_another_rank|channels_last_on_a_named_device|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_memory_format|out_with_negative_size|preserve_format
      - empty/long_out
      - empty[before=1x2x3|3x2|6|larger|longer|smaller]
      - empty[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - empty[size=1x3x1x5x2|1x3x4x5|2x0|2x0x4x5|2x1x4x5|2x1x4x5x2|2x3x1x1|2x3x1x5|2x3x4x5x6|3x65537x65537|4294967299|5x4x3x2|67|6x5x4x3x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - empty_like/crossed[layout=expanded,rank=3|5,size_class=many_rows|tiled]
      - empty_like/crossed[layout=expanded,size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only in dtype_is_kept_in_any_layout, order_is_kept_when_gaps_are_dropped and overlap_is_dropped
    cases:
      - empty_like/dtype_is_kept_in_any_layout[layout=expanded]
      - empty_like[view=expanded_transposed|middle|rows]
  - verdict: unsupported
    cases:
      - empty_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - empty_like[device=meta]
      - empty_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - empty_like/crossed[memory_format=channels_last]
  - verdict: unsupported
    cases:
      - empty_strided
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - eq/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - eq/broadcast_layouts[layout=channels_last]
      - eq/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - eq/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - eq/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - eq/crossed[form=column|same,layout=channels_last,size_class=many_channels|ragged]
      - eq/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows]
      - eq/crossed[layout=channels_last|permuted,other_layout=expanded_last|offset|padded]
      - eq/crossed[layout=channels_last|transposed,other_layout=expanded_last|offset|permuted,size_class=many_channels]
      - eq/crossed[layout=permuted,rank=3,size_class=many_rows]
      - eq/crossed[other_layout=channels_last,rank=4,size_class=inner_ones|many_channels|square]
      - eq/crossed[other_layout=channels_last,rank=5,size_class=all_large|many_rows|ragged|tiled]
      - eq/crossed[other_layout=channels_last|expanded,rank=5,size_class=all_large|tiled]
      - eq/crossed[other_layout=channels_last|padded|transposed,rank=5,size_class=all_large|ragged|tiled]
      - eq/crossed[other_layout=expanded_last,rank=5,size_class=many_channels]
      - eq/crossed[other_layout=padded,rank=5,size_class=ragged|square]
      - eq/crossed[other_layout=padded|transposed,size_class=ragged]
      - eq/crossed[other_layout=transposed,rank=3,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - eq/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: unsupported
    cases:
      - erf
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - exp/crossed[dtype=bool|int32|int64,size_class=empty|long_second|zero_dim]
      - exp/crossed[dtype=int32|int64]
      - exp/crossed[layout=channels_last,rank=4,size_class=ones|square]
      - exp/crossed[layout=channels_last,size_class=ones]
      - exp/crossed[layout=contiguous,rank=1,size_class=tiled]
      - exp/crossed[layout=expanded_last,size_class=all_large|empty|ragged]
      - exp/crossed[layout=expanded|offset,rank=4,size_class=many_rows]
      - exp/crossed[layout=offset,rank=2]
      - exp/crossed[layout=padded,rank=5]
      - exp/crossed[layout=transposed,rank=4,size_class=empty|ragged|tiled]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - exp/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - exp/dtypes|special_values[dtype=int32|int64]
      - exp/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - exp/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - exp/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - exp/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - exp/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - exp/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - exp/special_values[dtype=bool|int8|uint8,values=units]
      - exp/special_values[dtype=int8,values=huge|units]
  - verdict: unsupported
    cases:
      - expand/implicit
  - verdict: unsupported
    cases:
      - expand/minus_one_for_a_new_dim
  - verdict: unsupported
    cases:
      - expand/minus_one_keeps_a_dim
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - expm1/crossed[dtype=bool|int32|int64,rank=0|3]
      - expm1/crossed[dtype=int32|int64]
      - expm1/crossed[layout=channels_last|transposed,rank=5,size_class=empty|many_channels]
      - expm1/crossed[layout=expanded|expanded_last|transposed,size_class=empty]
      - expm1/crossed[rank=2,size_class=empty]
      - expm1/crossed[rank=5,size_class=long_fourth|long_second]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - expm1/dtypes[dtype=bool|int32|int64,shape=()|0]
      - expm1/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - expm1/dtypes|special_values[dtype=int32|int64]
      - expm1/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - expm1/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - expm1/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - expm1/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|wide_rows]
      - expm1/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - expm1/crossed[layout=channels_last|contiguous,rank=4,size_class=square|tiled]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - expm1/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - expm1/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - expm1/special_values[dtype=bool|int8|uint8,values=units]
      - expm1/special_values[dtype=int8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    cases:
      - eye/m_options_given_as_none|m_options_left_out|options_given_as_none|options_left_out|side_past_32_bits|tall|wide
  - verdict: unsupported
    cases:
      - eye/m_on_meta|m_on_meta_with_inferred_dtype|on_meta|on_meta_with_inferred_dtype|out_starts_empty|out_with_negative_side|out_with_negative_sides
      - eye/rectangular_out_at_any_size|square_out_at_any_size
      - eye[before=3x2|6|larger|longer|smaller]
      - eye[held=stale|zeros]
      - eye[layout=offset|padded|stepped|transposed]
      - eye[n=67|9]
      - eye[size=0x0|0x3|1x1|1x5|33x67|3x0|3x7|5x1|7x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold the value; never when value is above or below
    cases:
      - fill/integer_overflow[value=infinite|nan]
      - fill[value=-1e+39|1+2j|1e+39|infinite]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - fill/crossed[layout=expanded,rank=2|3,size_class=many_channels|ragged|square|tiled]
      - fill/crossed[layout=expanded,rank=2|5,size_class=many_channels|many_rows|ragged|square|tiled]
      - fill/crossed[layout=expanded,size_class=many_channels|many_rows|ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - fill/layouts[layout=expanded,shape=2x3x4x5|4x4]
  - verdict: unsupported
    cases:
      - fill/in_place|in_place_special_values|in_place_value_in_a_tensor|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - fill/value_in_a_tensor_with_dims
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; never when size_class is empty
    cases:
      - flip/crossed[layout=channels_last,rank=5,size_class=inner_ones|ones]
      - flip/crossed[layout=channels_last,size_class=inner_ones]
      - flip/crossed[layout=offset,rank=1,size_class=ones]
      - flip/crossed[layout=offset,rank=4,size_class=wide_rows]
      - flip/crossed[layout=padded,rank=2,size_class=ones]
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; never when size_class is empty
    cases:
      - flip/crossed[layout=contiguous,rank=4,size_class=wide_rows]
      - flip/crossed[layout=contiguous|permuted|stepped|transposed,size_class=ones]
      - flip/crossed[layout=transposed,rank=2|5,size_class=inner_ones|ones]
      - flip/crossed[rank=3|4,size_class=ones]
      - flip/crossed[size_class=long_fourth]
  - verdict: diverge
    kinds: [alias]
    finding: a view where torch has a copy; only in nothing_to_reverse, ranks and several_dims
    cases:
      - flip/ranks[dim=-1,shape=1|1x1|4x1]
      - flip/ranks[dim=0,shape=1|1x1|1x4]
      - flip/several_dims[dims=(),layout=channels_last|contiguous]
      - flip[shape=1|1x1|1x3]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in nothing_to_reverse and ranks"
    cases:
      - flip/nothing_to_reverse[dims=0,shape=()]
      - flip/ranks[shape=()]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a view where torch has a copy
    cases:
      - flip/channels_of_an_image|rows
      - flip/crossed[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int32|int8,size_class=all_large|long_first|long_last|long_second|many_rows|square]
      - flip/crossed[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int8,size_class=all_large|long_first|long_last|long_second|many_channels|many_rows|ragged|square|tiled]
      - flip/crossed[dtype=bfloat16|bool|complex128|complex64|float16|float64|int64|int8,size_class=long_first|long_last|long_second|wide_rows]
      - flip/crossed[dtype=bool|float16|int16,rank=1|3,size_class=inner_ones|long_last|many_channels|ragged|square|tiled|wide_rows]
      - flip/crossed[layout=channels_last|contiguous|expanded|permuted,size_class=all_large|long_first|long_last|many_channels]
      - flip/crossed[layout=contiguous|expanded|padded|permuted|stepped,size_class=inner_ones|long_first|long_last]
      - flip/crossed[layout=expanded|expanded_last|offset|permuted|stepped|transposed,size_class=long_first|tiled]
      - flip/crossed[layout=expanded|stepped,rank=1]
      - flip/crossed[layout=expanded|transposed,size_class=long_first|tiled|wide_rows]
      - flip/crossed[layout=permuted|transposed,rank=4,size_class=all_large|inner_ones|tiled]
      - flip/crossed[layout=stepped,rank=1|3,size_class=tiled|wide_rows]
      - flip/crossed[rank=5,size_class=all_large|long_first|many_rows|wide_rows]
      - flip/every_dtype[dtype=bfloat16|bool|complex128|complex64|float16|float64|int16|int8]
      - flip/layouts[dtype=complex128]
      - flip/layouts[layout=expanded|permuted]
      - flip/long[dtype=int8]
      - flip/ranks[dim=-1,shape=1x4|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|5]
      - flip/ranks[dim=0,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - flip/several_dims[dims=-1x-3|-2|0x1|0x1x2x3|0x2x-1|1|2x3|3x0]
      - flip/several_dims[layout=expanded]
      - flip/vector_tails[dtype=float16]
      - flip[shape=1031|129|16|17|257|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x1x2|3x3|3x4x5|3x67|4099|4x4|5|5x223|6|64|66001|67x71]
  - verdict: diverge
    kinds: [stride, alias]
    finding: a view where torch has a copy; never when size_class is empty
    cases:
      - flip/crossed[dtype=float32|int32|int64|uint8,size_class=all_large|long_second|long_third|ragged]
      - flip/crossed[dtype=float32|uint8,size_class=all_large|long_second|ragged|square|wide_rows]
      - flip/crossed[dtype=int32,size_class=long_third|many_channels|ragged|tiled]
      - flip/crossed[dtype=int64|uint8,size_class=all_large|long_second|many_rows|ragged|square]
      - flip/crossed[layout=channels_last,rank=4,size_class=ragged|tiled]
      - flip/crossed[layout=contiguous,rank=1,size_class=tiled]
      - flip/crossed[layout=expanded_last,size_class=many_rows]
      - flip/crossed[layout=expanded_last|offset,rank=5,size_class=many_channels]
      - flip/crossed[layout=offset,rank=2,size_class=inner_ones|many_rows]
      - flip/crossed[layout=offset,size_class=inner_ones]
      - flip/crossed[layout=padded,rank=3,size_class=all_large|many_channels]
      - flip/crossed[layout=padded,rank=5,size_class=tiled]
      - flip/crossed[layout=padded|stepped,rank=2,size_class=wide_rows]
      - flip/crossed[layout=stepped|transposed,rank=4,size_class=long_third|many_channels|square]
  - verdict: unsupported
    cases:
      - flip/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - floor/out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in integer_division_by_zero
    cases:
      - fmod/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - fmod/crossed[form=int16,layout=contiguous|expanded_last,size_class=many_rows]
      - fmod/crossed[layout=padded,rank=3,size_class=empty|ragged]
      - fmod/crossed[other_layout=channels_last,size_class=ragged]
      - fmod/crossed[other_layout=expanded_last,rank=3,size_class=empty|wide_rows]
      - fmod/crossed[other_layout=expanded_last,size_class=empty]
      - fmod/crossed[other_layout=padded,size_class=all_large]
      - fmod/crossed[other_layout=stepped,size_class=many_channels]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64
    cases:
      - fmod/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - fmod/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - fmod/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - fmod/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - fmod/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|2.0]
      - fmod/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - fmod/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - fmod/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only when other_layout is expanded_last
    cases:
      - fmod/crossed[other_layout=expanded_last,rank=3,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - fmod/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - fmod/broadcast_layouts[layout=channels_last]
      - fmod/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - fmod/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - fmod/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last and size_class is tiled, ragged, square, all_large or inner_ones
    cases:
      - fmod/crossed[form=same,other_layout=stepped,rank=4,size_class=square|tiled]
      - fmod/crossed[layout=expanded,rank=4,size_class=tiled]
      - fmod/crossed[layout=permuted,rank=4|5,size_class=inner_ones|square]
      - fmod/crossed[other_layout=expanded_last|permuted|transposed,rank=5,size_class=square]
      - fmod/crossed[other_layout=padded|stepped,size_class=tiled]
      - fmod/crossed[other_layout=permuted,rank=5]
      - fmod/crossed[other_layout=transposed,rank=4,size_class=all_large|ragged]
      - fmod/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real
    cases:
      - full/complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - full/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - full/float_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: float32 cannot hold the number; only in inferred_dtype_is_not_widened
    cases:
      - full/inferred_dtype_is_not_widened
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - full/not_finite_as_integer
  - verdict: diverge
    kinds: [dtype]
    finding: only in dtype_follows_the_number and example
    cases:
      - full/dtype_follows_the_number[fill=complex|float_zero|inf|nan|negative_zero|past_float32|real_complex|tenth|whole_float]
      - full/example
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - full/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - full/dtype_follows_the_number_on_meta|on_meta|on_meta_with_inferred_dtype|out_anything_but_zero_is_true|out_bools_are_zero_and_one|out_complex_as_real|out_complex_numbers|out_complex_with_no_imaginary_part|out_float_out_of_integer_range|out_float_out_of_range|out_floats_truncate_to_integers|out_fractions|out_integer_out_of_range|out_is_overwritten|out_large_integers|out_limits|out_loses_its_elements|out_negative_integers_wrap_to_uint8|out_negative_zero|out_not_finite|out_not_finite_as_integer|out_ordinary_numbers|out_overlaps_itself|out_rounds_to_nearest_even|out_starts_empty|out_tiny_numbers|out_with_negative_size|strided_out_telltale_numbers
      - full/long_out
      - full[before=1x2x3|3x2|6|larger|longer|smaller]
      - full[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - full[size=2x0|2x3x4x5|3x65537x65537|4294967299]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only in complex_as_real
    cases:
      - full_like/complex_as_real
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the integer dtype cannot hold the float; only in float_out_of_integer_range
    cases:
      - full_like/float_out_of_integer_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - full_like/float_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: an integer cannot be NaN or infinite; only in not_finite_as_integer
    cases:
      - full_like/not_finite_as_integer
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - full_like/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - full_like/crossed[layout=expanded,memory_format=null,size_class=inner_ones|many_channels|many_rows]
      - full_like/crossed[memory_format=null,rank=2|3,size_class=many_channels]
  - verdict: diverge
    kinds: [stride]
    finding: only in dtype_is_kept_in_any_layout, order_is_kept_when_gaps_are_dropped and overlap_is_dropped
    cases:
      - full_like/dtype_is_kept_in_any_layout[layout=expanded]
      - full_like[view=expanded_transposed|middle|rows]
  - verdict: unsupported
    cases:
      - full_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty|out_telltale_numbers
      - full_like[device=meta]
      - full_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - full_like/crossed[memory_format=channels_last]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; only when index_dtype is uint8 or int16
    cases:
      - gather/index_of_wrong_dtype[index_dtype=int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - gather/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - gather/scalars[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: `indices` and `arr` must have the same number of dimensions; only when sizes is ()"
    cases:
      - gather/scalars[shape=1,sizes=()]
  - verdict: diverge
    kinds: [stride]
    finding: only when index_layout is permuted, transposed or channels_last
    cases:
      - gather/crossed[index_layout=channels_last|permuted|transposed,size_class=all_large|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - gather/crossed[layout=channels_last|offset,rank=5,size_class=inner_ones|many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when index_layout is permuted, transposed or channels_last
    cases:
      - gather/index_layouts[index_layout=channels_last|permuted|transposed]
  - verdict: unsupported
    cases:
      - gather/index_does_not_fit[shape=1x3,sizes=3x2]
  - verdict: unsupported
    cases:
      - gather/index_does_not_fit[shape=2x3,sizes=3x2]
  - verdict: unsupported
    cases:
      - gather/index_shapes[sizes=0x2x5|2x4x3]
  - verdict: unsupported
    cases:
      - gather/index_shapes[sizes=1x1x1|1x2x5|3x2x1]
  - verdict: unsupported
    cases:
      - gather/out|out_of_wrong_dtype|out_resized|sparse_grad_changes_nothing
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - ge/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - ge/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - ge/broadcast_layouts[layout=channels_last]
      - ge/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - ge/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - ge/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed, channels_last or expanded_last and form is same, column or int16
    cases:
      - ge/crossed[form=column,other_layout=contiguous]
      - ge/crossed[layout=expanded_last|permuted,rank=3|4,size_class=all_large|many_rows]
      - ge/crossed[layout=permuted|transposed,other_layout=channels_last|expanded_last,size_class=square]
      - ge/crossed[layout=permuted|transposed,rank=3|5,size_class=tiled]
      - ge/crossed[layout=transposed,rank=4,size_class=square]
      - ge/crossed[other_layout=channels_last|permuted,rank=4,size_class=many_rows]
      - ge/crossed[other_layout=expanded_last,rank=3,size_class=square]
      - ge/crossed[other_layout=expanded_last,size_class=all_large|many_channels]
      - ge/crossed[other_layout=expanded_last|padded,rank=5,size_class=tiled]
      - ge/crossed[other_layout=expanded_last|padded,size_class=all_large]
      - ge/crossed[other_layout=offset|transposed,rank=3,size_class=many_rows|tiled]
      - ge/crossed[other_layout=padded,rank=3,size_class=ragged]
      - ge/crossed[other_layout=padded,rank=4,size_class=all_large|square]
      - ge/crossed[other_layout=permuted|stepped,size_class=many_rows]
      - ge/crossed[other_layout=transposed,rank=5]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - ge/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - ge/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=true]
  - verdict: unsupported
    cases:
      - gelu
  - verdict: unsupported
    cases:
      - grid_sampler_2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - gt/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - gt/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - gt/broadcast_layouts[layout=channels_last]
      - gt/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - gt/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - gt/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - gt/crossed[layout=channels_last,other_layout=expanded_last|offset|padded|permuted|transposed]
      - gt/crossed[layout=channels_last|permuted,rank=4|5,size_class=tiled]
      - gt/crossed[layout=permuted,rank=4]
      - gt/crossed[layout=transposed,other_layout=stepped]
      - gt/crossed[other_layout=contiguous|padded,rank=5,size_class=many_rows|square|tiled]
      - gt/crossed[other_layout=expanded_last,size_class=many_rows]
      - gt/crossed[other_layout=offset,rank=4,size_class=tiled]
      - gt/crossed[other_layout=padded,size_class=square|tiled]
      - gt/crossed[other_layout=permuted,size_class=many_channels]
      - gt/crossed[other_layout=transposed,rank=5,size_class=inner_ones|ragged]
      - gt/crossed[other_layout=transposed,size_class=inner_ones]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - gt/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - gt/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=false]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: uint8 cannot hold the default min_val of -1; only in negative_bound_on_unsigned
    cases:
      - hardtanh/negative_bound_on_unsigned
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: hardtanh needs real numbers; only in unordered_dtypes
    cases:
      - hardtanh/unordered_dtypes
  - verdict: diverge
    kinds: [dtype, law]
    finding: only bfloat16
    cases:
      - hardtanh/bounded_crossed[high=2,layout=expanded_last,rank=5,size_class=tiled]
      - hardtanh/bounded_crossed[layout=channels_last|padded,low=-2,rank=4,size_class=tiled]
      - hardtanh/bounded_crossed[layout=contiguous,rank=2]
      - hardtanh/bounded_crossed[layout=expanded|offset,rank=5]
      - hardtanh/bounded_crossed[layout=permuted,rank=3,size_class=tiled]
      - hardtanh/bounded_crossed|crossed[dtype=bfloat16]
      - hardtanh/crossed[layout=contiguous|transposed,size_class=many_rows]
      - hardtanh/crossed[layout=expanded,size_class=empty|tiled]
      - hardtanh/crossed[layout=expanded_last,size_class=ragged]
      - hardtanh/crossed[rank=4,size_class=square]
  - verdict: diverge
    kinds: [dtype, law]
    finding: only bfloat16
    cases:
      - hardtanh/bounds|dtypes|magnitudes|negative_nan|special_values|special_values_in_open_bounds|whole_range[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N N; only in out_is_resized"
    cases:
      - hardtanh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype, law]
    finding: only in float_bounds_on_integers
    cases:
      - hardtanh/float_bounds_on_integers
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices must be int32, int64 or masks; only when index_dtype is int16
    cases:
      - index/index_of_wrong_dtype[index_dtype=int16]
  - verdict: diverge
    kinds: [shape]
    finding: only in uint8_is_a_mask
    cases:
      - index/uint8_is_a_mask
  - verdict: diverge
    kinds: [stride]
    finding: never when size_class is ones, long_last, inner_ones, long_first, long_third or long_fourth, never when rank is 1
    cases:
      - index/crossed[dtype=complex64|int64,size_class=all_large|many_channels|wide_rows]
      - index/crossed[index_dtype=int32|int64,layout=channels_last|expanded_last|offset|padded|stepped|transposed,size_class=long_second|many_rows]
      - index/crossed[index_dtype=int32|int64,rank=2|4,size_class=many_channels|many_rows]
      - index/crossed[layout=channels_last|contiguous|expanded,rank=2|5,size_class=all_large|many_rows]
      - index/crossed[layout=channels_last|expanded_last|offset|padded|permuted,size_class=long_second|tiled]
      - index/crossed[layout=channels_last|expanded_last|permuted|transposed,size_class=long_second|ragged]
      - index/crossed[layout=contiguous,rank=2|3,size_class=many_channels|square]
      - index/crossed[layout=contiguous|expanded_last,size_class=long_second|many_rows]
      - index/crossed[layout=expanded,rank=4]
      - index/crossed[layout=expanded_last|offset,rank=2|3,size_class=long_second|many_channels|ragged|tiled]
      - index/crossed[layout=expanded_last|offset|permuted,rank=3,size_class=long_second|many_channels|many_rows|ragged|tiled]
      - index/crossed[layout=expanded_last|padded,rank=2,size_class=ragged|tiled|wide_rows]
      - index/crossed[layout=expanded|offset|padded|permuted,rank=5,size_class=square|tiled]
      - index/crossed[layout=expanded|stepped|transposed,rank=2|4,size_class=all_large|many_channels|many_rows]
      - index/crossed[layout=offset|padded,size_class=square|tiled]
      - index/crossed[layout=transposed,rank=2]
      - index/crossed[rank=2|3|4,size_class=long_second|many_channels]
      - index/crossed[rank=3,size_class=long_second|many_channels|ragged|tiled]
      - index/crossed[rank=3|5,size_class=all_large|long_second|tiled]
  - verdict: diverge
    kinds: [stride]
    cases:
      - index/every_dtype[dim=-1]
      - index/index_layouts[index_layout=permuted|transposed]
      - index/layouts[dim=-1,shape=2x3x4x5|4x4]
      - index/long[dim=-1,shape=67x71]
      - index/ranks[dim=-1,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3]
      - index/vector_tails[dim=-1,shape=2x31|33x2|3x67]
      - index[form=last|matrix|middle_pair|outer|second|two_dims]
  - verdict: unsupported
    cases:
      - index/out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - index_put/duplicates_accumulate|index_into_an_empty_dim|indices_do_not_broadcast|mask_of_wrong_shape|one_of_the_duplicates_wins|out|out_of_wrong_dtype|out_resized|replaces_unless_told|second_index_out_of_range|uint8_is_a_mask|values_of_another_dtype
      - index_put[accumulate=false]
      - index_put[dtype=complex128|complex64|float16|float64|int16|int8|uint8]
      - index_put[form=all|all_dims|all_true|apart|apart_after_null|empty|first|last|leading_pair|matrix|middle_pair|none_true|outer|outer_apart|scalar|scalar_apart|scalars|second|trailing_null|transposed|two_dims|two_masks_apart|with_indices]
      - index_put[index_dtype=float32|int16|int32|int64]
      - index_put[layout=channels_last|expanded]
      - index_put[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|3|33x2|3x0|3x1x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - index_put[sizes=()|1|1x4|2|2x1|2x2x4|3x4|4|4x2|8]
      - index_put[value=-0.0|-4|2.5|3|4294967296|7|nan]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: index must be int32 or int64; never when index_dtype is float32
    cases:
      - index_select/index_of_wrong_dtype[index_dtype=bool|int16|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: indices cannot be negative; only in negative_index
    cases:
      - index_select/negative_index
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output array does not match result of ndarray.take; only in out_resized"
    cases:
      - index_select/out_resized
  - verdict: diverge
    kinds: [shape, law]
    finding: only when sizes is 1 or ()
    cases:
      - index_select/scalar[sizes=1]
  - verdict: unsupported
    cases:
      - index_select/index_is_a_matrix
  - verdict: unsupported
    cases:
      - index_select/indices[sizes=()]
  - verdict: unsupported
    cases:
      - index_select/scalar[sizes=()]
  - verdict: unsupported
    cases:
      - is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - is_contiguous[format=channels_last|channels_last_3d]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: both tensors must have the same dtype; only in mixed_dtypes and mixed_dtypes_at_any_shape
    cases:
      - isclose/mixed_dtypes|mixed_dtypes_at_any_shape
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tolerance must be zero or more; only in nan_tolerance, negative_tolerance and negative_tolerance_for_one_tensor
    cases:
      - isclose/nan_tolerance|negative_tolerance|negative_tolerance_for_one_tensor
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last
    cases:
      - isclose/crossed[layout=channels_last,other_layout=contiguous|expanded_last|stepped|transposed]
      - isclose/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|ragged|square]
      - isclose/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - isclose/crossed[layout=expanded|transposed,rank=2|5,size_class=ragged]
      - isclose/crossed[layout=permuted,rank=3,size_class=many_rows|tiled]
      - isclose/crossed[layout=permuted|transposed,other_layout=channels_last|expanded_last]
      - isclose/crossed[layout=transposed,size_class=all_large|wide_rows]
      - isclose/crossed[other_layout=contiguous,rank=2,size_class=ragged]
      - isclose/crossed[other_layout=padded,rank=5,size_class=tiled]
      - isclose/crossed[other_layout=permuted|stepped,rank=4,size_class=many_rows]
      - isclose/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [stride]
    cases:
      - isclose/layouts[other_layout=channels_last|contiguous|offset|padded|permuted|stepped,self_layout=transposed]
      - isclose/layouts[other_layout=channels_last|contiguous|offset|padded|stepped|transposed,self_layout=permuted]
      - isclose/layouts[other_layout=contiguous|offset|padded|permuted|stepped|transposed,self_layout=channels_last]
      - isclose/layouts_of_each_dtype|strided_at_other_sizes[layout=transposed]
      - isclose/patterns[layout=permuted]
      - isclose/rules_on_each_path[path=strided]
      - isclose/strided_and_broadcast[layout=transposed,shape=3x4]
      - isclose/strided_at_other_sizes[layout=channels_last|transposed,other_layout=contiguous|padded]
      - isclose/zero_tolerance_on_each_path[layout=transposed,other_shape=3x23]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only when pair is infinite_self
    cases:
      - isclose/infinite_tolerance[pair=infinite_self]
  - verdict: diverge
    kinds: [value, law]
    finding: with huge values; only int64
    cases:
      - isclose/zero_tolerance[at=highest,dtype=int64,steps=1]
      - isclose/zero_tolerance_past_float_precision[bits=53]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - isinf/out_is_resized
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when out_layout is stepped
    cases:
      - isinf/crossed_out[out_layout=stepped,size_class=many_rows|ragged|tiled]
      - isinf/crossed_out[rank=2,size_class=square]
      - isinf/crossed_out[rank=3,size_class=tiled]
      - isinf/crossed_out[rank=5,size_class=ragged]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when out_layout is stepped
    cases:
      - isinf/out[out_layout=stepped,shape=3x23]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - isnan/out_is_resized
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when out_layout is stepped
    cases:
      - isnan/crossed_out[out_layout=stepped,size_class=many_rows|ragged|tiled]
      - isnan/crossed_out[rank=3,size_class=square]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when out_layout is stepped
    cases:
      - isnan/out[out_layout=stepped,shape=3x23]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - le/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - le/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - le/broadcast_layouts[layout=channels_last]
      - le/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - le/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - le/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - le/crossed[layout=channels_last|permuted,other_layout=transposed]
      - le/crossed[layout=permuted,other_layout=channels_last|padded,size_class=tiled]
      - le/crossed[other_layout=expanded_last,rank=5]
      - le/crossed[other_layout=expanded_last|permuted,rank=4,size_class=many_channels|many_rows]
      - le/crossed[other_layout=padded,size_class=many_channels]
      - le/crossed[other_layout=stepped,rank=3,size_class=square]
      - le/crossed[other_layout=stepped,rank=5,size_class=tiled]
      - le/crossed[other_layout=transposed,rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - le/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - le/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=false]
  - verdict: unsupported
    cases:
      - leaky_relu
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: bools cannot be evenly spaced; only in as_bool
    cases:
      - linspace/as_bool
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a real dtype cannot hold an imaginary part; only float32 and float64
    cases:
      - linspace/complex_ends_as_real[dtype=float32|float64]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the dtype cannot hold an end point; only in ends_out_of_range
    cases:
      - linspace/ends_out_of_range
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a tensor end point must be 0-d; only in tensor_ends_with_dims
    cases:
      - linspace/tensor_ends_with_dims
  - verdict: diverge
    kinds: [dtype]
    cases:
      - linspace/bool_tensor_ends|complex64_for_a_complex_end|example|float32_for_real_ends|options_given_as_none|options_left_out
      - linspace/tensor_ends[dtype=bfloat16|complex128|float16|float64|int16|int32|int64|int8|uint8,given=both|start]
      - linspace/tensor_ends[dtype=complex128|float16|float64|int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only when group is zeros and end is -1
    cases:
      - linspace/tensor_start_is_read_whole[dtype=float32|float64,end=-1,group=zeros]
  - verdict: diverge
    kinds: [value]
    finding: only when ends is -10x0, 0x-10 or -50x75
    cases:
      - linspace/integer_ends_truncate_first
      - linspace/integers_truncate[ends=-10x0|-50x75|0x-10]
  - verdict: diverge
    kinds: [value, law]
    finding: with infinities; only float16, bfloat16, float32 and float64
    cases:
      - linspace/one_step_ignores_end[end=inf]
      - linspace/tensor_start_is_read_whole[group=infinities]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only in one_step_ignores_end
    cases:
      - linspace/one_step_ignores_end[end=nan]
  - verdict: diverge
    kinds: [value, law]
    finding: with strided inputs; only when given is end and end_dtype is float16 or float32
    cases:
      - linspace/tensor_ends_keep_their_precision[dtype=complex128|float64,end_dtype=float16|float32,given=end]
  - verdict: diverge
    kinds: [value, law]
    finding: in the last digits; only when given is end and end_dtype is float16
    cases:
      - linspace/tensor_ends_keep_their_precision[dtype=float32,end_dtype=float16,given=end]
  - verdict: diverge
    kinds: [value, law]
    finding: with huge values; only int64
    cases:
      - linspace/tensor_start_is_read_whole[dtype=int64,end=-1,group=precision]
  - verdict: unsupported
    cases:
      - linspace/complex64_on_meta|on_meta|on_meta_with_inferred_dtype|out_cannot_hold_complex_ends|out_decides_the_precision|out_is_resized|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_truncates_to_integers|out_with_negative_steps|steps_past_32_bits|tensor_ends_on_meta
      - linspace[held=0|5|stale|zeros]
      - linspace[layout=contiguous|offset|stepped]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log/crossed[dtype=bool|int32|int64]
      - log/crossed[layout=contiguous|expanded|padded|permuted,size_class=empty|long_last]
      - log/crossed[layout=contiguous|stepped,rank=2,size_class=empty|inner_ones|ones|square]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log/dtypes|special_values[dtype=bool|int32|int64]
      - log/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - log/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log10/crossed[dtype=bool|int32|int64]
      - log10/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_fourth|long_last|zero_dim]
      - log10/crossed[layout=channels_last,rank=5,size_class=inner_ones|many_channels|ones|square]
      - log10/crossed[layout=padded|stepped,rank=3|5,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log10/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log10/dtypes|special_values[dtype=bool|int32|int64]
      - log10/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - log10/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log10/crossed[dtype=int8,size_class=inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log10/crossed[dtype=int8|uint8,size_class=inner_ones|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log10/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log10/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log1p/crossed[dtype=bool|int32|int64|uint8,size_class=empty|zero_dim]
      - log1p/crossed[dtype=int32|int64]
      - log1p/crossed[layout=channels_last,rank=4,size_class=square]
      - log1p/crossed[layout=expanded|offset|permuted,size_class=all_large|empty]
      - log1p/crossed[layout=expanded|stepped,rank=3|5,size_class=empty]
      - log1p/crossed[rank=1,size_class=ones]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log1p/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log1p/dtypes|special_values[dtype=int32|int64]
      - log1p/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - log1p/out_is_resized
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only when radius is 0.001
    cases:
      - log1p/complex_magnitudes[dtype=complex128,radius=0.001]
  - verdict: diverge
    kinds: [value]
    finding: only when radius is 0.001 or 1e-10
    cases:
      - log1p/complex_magnitudes[dtype=complex64,radius=0.001|1e-10]
      - log1p/complex_magnitudes[radius=1e-10]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - log1p/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_last|long_third|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - log1p/crossed[dtype=int8,size_class=inner_ones|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log1p/crossed[layout=channels_last,rank=4,size_class=many_channels]
      - log1p/crossed[layout=padded,rank=4,size_class=ones]
      - log1p/crossed[rank=5,size_class=all_large|many_rows|ones]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - log1p/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - log1p/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log2/crossed[dtype=bool|int32|int64]
      - log2/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_first|zero_dim]
      - log2/crossed[layout=channels_last,rank=4,size_class=many_channels|ones|tiled]
      - log2/crossed[layout=contiguous|expanded_last|offset|transposed,size_class=empty]
      - log2/crossed[size_class=long_third]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - log2/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - log2/dtypes|special_values[dtype=bool|int32|int64]
      - log2/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - log2/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log2/crossed[dtype=int8,size_class=inner_ones|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - log2/crossed[dtype=int8|uint8,size_class=inner_ones|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - log2/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - log2/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - logical_and/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - logical_and/broadcast_layouts[layout=channels_last]
      - logical_and/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_and/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_and/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed, channels_last or expanded_last, never when form is row or zero_dim
    cases:
      - logical_and/crossed[layout=channels_last,rank=4,size_class=many_channels|many_rows|square]
      - logical_and/crossed[layout=permuted,other_layout=channels_last|expanded_last|transposed]
      - logical_and/crossed[layout=permuted,size_class=all_large|many_rows]
      - logical_and/crossed[layout=transposed,other_layout=channels_last,size_class=tiled]
      - logical_and/crossed[other_layout=contiguous|permuted,rank=3,size_class=many_rows]
      - logical_and/crossed[other_layout=expanded_last,rank=5]
      - logical_and/crossed[other_layout=expanded_last|padded,size_class=all_large]
      - logical_and/crossed[other_layout=offset,rank=5,size_class=many_channels]
      - logical_and/crossed[other_layout=padded|transposed,rank=5,size_class=many_rows|tiled]
      - logical_and/crossed[other_layout=stepped,rank=5,size_class=square]
      - logical_and/crossed[other_layout=stepped|transposed,rank=4,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - logical_not/out_is_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - logical_or/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - logical_or/broadcast_layouts[layout=channels_last]
      - logical_or/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_or/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_or/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset, padded, stepped or contiguous, never when form is row or zero_dim
    cases:
      - logical_or/crossed[layout=channels_last,other_layout=padded|permuted|stepped|transposed]
      - logical_or/crossed[layout=channels_last|expanded_last,size_class=ragged]
      - logical_or/crossed[layout=channels_last|permuted,other_layout=padded|transposed]
      - logical_or/crossed[layout=permuted,rank=3,size_class=many_channels|many_rows]
      - logical_or/crossed[layout=permuted,rank=3|4,size_class=inner_ones|many_rows]
      - logical_or/crossed[layout=transposed,other_layout=expanded|permuted|stepped,size_class=ragged]
      - logical_or/crossed[other_layout=channels_last,rank=4,size_class=inner_ones|tiled]
      - logical_or/crossed[other_layout=contiguous,rank=3,size_class=wide_rows]
      - logical_or/crossed[other_layout=expanded_last,rank=4|5,size_class=many_channels]
      - logical_or/crossed[other_layout=expanded|expanded_last,rank=5,size_class=many_channels|ragged]
      - logical_or/crossed[other_layout=padded,rank=4,size_class=many_rows]
      - logical_or/crossed[other_layout=permuted,rank=3,size_class=many_rows]
      - logical_or/crossed[other_layout=stepped,rank=2,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - logical_xor/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - logical_xor/broadcast_layouts[layout=channels_last]
      - logical_xor/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - logical_xor/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - logical_xor/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - logical_xor/crossed[layout=channels_last,other_layout=expanded_last|permuted|transposed]
      - logical_xor/crossed[layout=channels_last|permuted,other_layout=transposed]
      - logical_xor/crossed[layout=permuted,rank=5]
      - logical_xor/crossed[layout=permuted,size_class=all_large|ragged|tiled]
      - logical_xor/crossed[layout=transposed,other_layout=contiguous,size_class=many_rows]
      - logical_xor/crossed[layout=transposed,rank=3|4,size_class=many_channels]
      - logical_xor/crossed[layout=transposed,rank=5,size_class=many_rows|ragged|square]
      - logical_xor/crossed[other_layout=channels_last|expanded|padded,rank=5,size_class=tiled]
      - logical_xor/crossed[other_layout=expanded_last,rank=4,size_class=square]
      - logical_xor/crossed[other_layout=expanded_last|padded,size_class=many_channels]
      - logical_xor/crossed[other_layout=padded,size_class=many_channels|many_rows]
      - logical_xor/crossed[other_layout=stepped,size_class=inner_ones]
      - logical_xor/crossed[other_layout=stepped|transposed,rank=4,size_class=ragged|tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - lt/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - lt/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - lt/broadcast_layouts[layout=channels_last]
      - lt/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - lt/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - lt/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - lt/crossed[layout=channels_last,other_layout=permuted,size_class=all_large|many_channels|square]
      - lt/crossed[layout=permuted,other_layout=contiguous,size_class=tiled]
      - lt/crossed[layout=permuted,size_class=all_large|ragged|square]
      - lt/crossed[other_layout=channels_last|expanded_last|stepped,rank=5,size_class=square]
      - lt/crossed[other_layout=channels_last|permuted,size_class=all_large]
      - lt/crossed[other_layout=padded|permuted,rank=5,size_class=many_rows]
      - lt/crossed[other_layout=padded|stepped|transposed,rank=3,size_class=ragged|square]
      - lt/crossed[other_layout=transposed,rank=4,size_class=many_rows|square]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - lt/compared_in_the_promoted_dtype[operands=rounded_zero_dim,swapped=true]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded
    cases:
      - masked_scatter/in_place_on_expanded
  - verdict: unsupported
    cases:
      - masked_scatter/consumes_the_source_from_its_start|mask_and_source_layouts|mask_of_wrong_dtype|out|out_of_wrong_dtype|out_resized|source_just_suffices|source_of_another_dtype
      - masked_scatter[dtype=complex128|complex64|float16|float64|int16|int64|int8|uint8]
      - masked_scatter[shape=()|0|0x3|1|1031|129|16|17|1x1|1x4|257|2x0x3|2x2x1x3x2x1x2x2x3|2x31|2x3x2x4x2|2x3x4x5|33x2|3x0|3x1|3x1x2|3x3|3x4|3x4x5|3x67|4|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - masked_scatter[sizes=()|0|2|2x3x4|3|3x1|3x2|4|6]
  - verdict: unsupported
    cases:
      - masked_scatter/crossed[dtype=bfloat16|bool|float32|int32]
      - masked_scatter/crossed[size_class=long_last|many_channels|ones,source_layout=padded]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - max/complex_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - max/crossed[dtype=bfloat16,size_class=ragged]
      - max/crossed[dtype=int32|uint8,rank=4,size_class=ragged]
      - max/crossed[layout=channels_last,rank=5,size_class=all_large|many_channels|ragged|square|tiled]
      - max/crossed[layout=channels_last,size_class=all_large|many_channels|many_rows|square|tiled]
      - max/crossed[layout=channels_last|permuted,size_class=all_large|many_channels|many_rows|tiled]
      - max/crossed[layout=permuted,rank=3,size_class=all_large|many_rows|square]
      - max/crossed[rank=5,size_class=wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - max/every_dtype[dim=0,layout=transposed]
      - max/layouts[dim=-1|-2|0,layout=channels_last]
      - max/layouts[dim=-1|-2|1,layout=permuted]
      - max/layouts[dim=0|1,layout=transposed]
  - verdict: unsupported
    cases:
      - max/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices
  - verdict: unsupported
    cases:
      - max_pool2d_with_indices_backward
  - verdict: unsupported
    cases:
      - max_pool3d_with_indices
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - maximum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - maximum/crossed[layout=contiguous,rank=3,size_class=empty|ragged]
      - maximum/crossed[other_layout=expanded,rank=5,size_class=ragged]
      - maximum/crossed[other_layout=offset,rank=2,size_class=ragged]
      - maximum/crossed[other_layout=padded,size_class=empty]
      - maximum/crossed[other_layout=stepped,size_class=inner_ones]
      - maximum/crossed[other_layout=transposed,rank=5,size_class=many_channels]
      - maximum/crossed[size_class=long_first]
  - verdict: diverge
    kinds: [dtype]
    finding: all but bool and float64
    cases:
      - maximum/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - maximum/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - maximum/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - maximum/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - maximum/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - maximum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - maximum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only when other_layout is expanded_last
    cases:
      - maximum/crossed[layout=permuted,other_layout=expanded_last,size_class=ragged]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - maximum/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - maximum/broadcast_layouts[layout=channels_last]
      - maximum/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - maximum/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - maximum/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: never when offset, padded, stepped or contiguous, never when form is row or zero_dim
    cases:
      - maximum/crossed[layout=channels_last,other_layout=contiguous|expanded_last|padded|permuted]
      - maximum/crossed[layout=channels_last|transposed,size_class=many_rows]
      - maximum/crossed[layout=transposed,rank=3,size_class=many_channels|square]
      - maximum/crossed[layout=transposed,size_class=many_rows|square]
      - maximum/crossed[other_layout=channels_last|transposed,rank=4,size_class=many_channels|wide_rows]
      - maximum/crossed[other_layout=expanded|padded,rank=3|4,size_class=many_rows|ragged|square]
      - maximum/crossed[other_layout=padded|transposed,rank=3,size_class=ragged|square]
      - maximum/crossed[other_layout=padded|transposed,size_class=all_large|ragged]
      - maximum/crossed[other_layout=permuted|stepped,rank=5,size_class=many_rows|square]
      - maximum/crossed[other_layout=stepped,rank=3|5,size_class=many_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype must be floating or complex; only in integer_dtype
    cases:
      - mean/integer_dtype
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the mean of integers needs a floating dtype; only in integer_input and whole_of_integer_input
    cases:
      - mean/integer_input|whole_of_integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in out_of_wrong_dtype and whole_out_of_wrong_dtype
    cases:
      - mean/out_of_wrong_dtype|whole_out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when rank is 0"
    cases:
      - mean/crossed[dtype=complex128|complex64|float16|float64,size_class=zero_dim]
      - mean/crossed[keepdim=false,layout=contiguous,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in dtype_argument_with_nothing_to_combine, list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - mean/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - mean/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in out_resized"
    cases:
      - mean/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation add has the wrong number of dimensions: Found N but expec; only in out_resized and whole_out_resized"
    cases:
      - mean/whole_out_resized
      - mean[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - mean/crossed[dtype=complex128,size_class=ragged]
      - mean/crossed[layout=channels_last,rank=5,size_class=inner_ones|many_rows|square]
      - mean/crossed[layout=channels_last,size_class=inner_ones|many_channels|many_rows]
      - mean/crossed[layout=channels_last|permuted,rank=5,size_class=inner_ones|many_rows|square]
      - mean/crossed[layout=channels_last|transposed,size_class=long_second|many_channels]
      - mean/crossed[layout=permuted,size_class=ragged|square|tiled]
      - mean/crossed[layout=permuted|transposed,size_class=long_second|ragged]
      - mean/crossed[rank=3,size_class=long_second|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - mean/every_dtype[dim=0,layout=transposed]
      - mean/layouts[dim=-1|-2|0,layout=channels_last]
      - mean/layouts[dim=-1|-2|1,layout=permuted]
      - mean/layouts[dim=0|1,layout=transposed]
      - mean/several_dims_strided[dim=0x1,layout=transposed]
      - mean/several_dims_strided[dim=2x3,layout=permuted]
  - verdict: diverge
    kinds: [value]
    finding: only bfloat16
    cases:
      - mean/half_types_add_in_float32|whole_of_half_types_adds_in_float32[dtype=bfloat16]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only when expanded_last
    cases:
      - mean/whole_crossed[dtype=bfloat16,rank=4,size_class=tiled]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - min/complex_input
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - min/crossed[dtype=bool|int16,size_class=many_rows]
      - min/crossed[keepdim=true,layout=channels_last|transposed,size_class=many_channels|many_rows|square|tiled]
      - min/crossed[layout=channels_last,rank=4,size_class=many_rows|square|tiled]
      - min/crossed[layout=channels_last,size_class=all_large|inner_ones|square|tiled]
      - min/crossed[layout=channels_last|permuted,size_class=all_large|square|tiled]
      - min/crossed[layout=permuted,size_class=all_large|many_channels|ragged|square|tiled]
      - min/crossed[layout=permuted|transposed,size_class=many_channels]
      - min/crossed[layout=transposed,rank=5]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - min/every_dtype[dim=0,layout=transposed]
      - min/layouts[dim=-1|-2|0,layout=channels_last]
      - min/layouts[dim=-1|-2|1,layout=permuted]
      - min/layouts[dim=0|1,layout=transposed]
  - verdict: unsupported
    cases:
      - min/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_numbers
    cases:
      - minimum/complex_numbers
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - minimum/crossed[form=int16,other_layout=contiguous,size_class=zero_dim]
      - minimum/crossed[layout=expanded,size_class=long_first|tiled]
      - minimum/crossed[other_layout=expanded_last,rank=4,size_class=ragged]
      - minimum/crossed[other_layout=offset,size_class=ragged]
      - minimum/crossed[other_layout=padded|stepped,rank=5,size_class=many_channels]
      - minimum/crossed[other_layout=permuted,size_class=inner_ones]
      - minimum/crossed[other_layout=stepped,rank=1,size_class=square]
      - minimum/crossed[other_layout=transposed,size_class=ones]
      - minimum/crossed[rank=2,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: all but bool and float64
    cases:
      - minimum/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - minimum/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - minimum/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - minimum/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - minimum/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - minimum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - minimum/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - minimum/crossed[layout=permuted,rank=5,size_class=square]
      - minimum/crossed[layout=transposed,other_layout=permuted]
      - minimum/crossed[other_layout=channels_last,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - minimum/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - minimum/broadcast_layouts[layout=channels_last]
      - minimum/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - minimum/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - minimum/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed, channels_last or expanded_last, never when form is row or zero_dim
    cases:
      - minimum/crossed[layout=channels_last|permuted,size_class=ragged]
      - minimum/crossed[layout=permuted,rank=3]
      - minimum/crossed[other_layout=channels_last,rank=4,size_class=square]
      - minimum/crossed[other_layout=contiguous,rank=4,size_class=tiled]
      - minimum/crossed[other_layout=expanded_last|padded|transposed,size_class=many_rows]
      - minimum/crossed[other_layout=padded,rank=2|3,size_class=many_channels]
      - minimum/crossed[other_layout=padded,rank=5,size_class=tiled]
      - minimum/crossed[other_layout=padded|permuted,rank=4,size_class=all_large|many_rows]
      - minimum/crossed[other_layout=permuted,size_class=all_large]
      - minimum/crossed[other_layout=stepped,size_class=inner_ones]
      - minimum/crossed[other_layout=transposed,size_class=many_channels|many_rows]
      - minimum/crossed[rank=5,size_class=wide_rows]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the operands are not promoted; only in dtypes_differ
    cases:
      - mm/dtypes_differ
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out must have the operands' dtype; only when out_dtype is float64
    cases:
      - mm/out_of_another_dtype[out_dtype=float64]
  - verdict: diverge
    kinds: [dtype]
    finding: only bfloat16
    cases:
      - mm[dtype=bfloat16]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: matmul: Output operand N has a mismatch in its core dimension N, with gufunc signature (n?,k),(k,m; only in out_is_resized"
    cases:
      - mm/out_is_resized
  - verdict: unsupported
    cases:
      - mm/wrong_rank
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16
    cases:
      - mul/crossed[form=int16,other_layout=contiguous,size_class=zero_dim]
      - mul/crossed[other_layout=expanded,rank=2,size_class=inner_ones]
      - mul/crossed[other_layout=expanded_last|transposed,rank=4,size_class=ragged]
      - mul/crossed[other_layout=offset,rank=2,size_class=empty]
      - mul/crossed[other_layout=permuted,rank=3,size_class=many_rows|square]
      - mul/crossed[other_layout=stepped,rank=4,size_class=tiled]
      - mul/crossed[other_layout=transposed,size_class=ragged]
      - mul/crossed[rank=5,size_class=long_last]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64 and complex128
    cases:
      - mul/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - mul/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - mul/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - mul/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - mul/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75|0.5|1.5+2j|2.0]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|uint8,single=other|self,single_dtype=float32|int64]
      - mul/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only bfloat16
    cases:
      - mul/crossed[layout=permuted,rank=5,size_class=tiled]
      - mul/crossed[layout=transposed,rank=5,size_class=many_rows]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - mul/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in scalar_beyond_the_dtype"
    cases:
      - mul/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - mul/scalar_beyond_the_dtype[dtype=uint8]
      - mul/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - mul/broadcast_layouts[layout=channels_last]
      - mul/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - mul/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - mul/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - mul/crossed[layout=channels_last,size_class=many_channels|many_rows]
      - mul/crossed[layout=channels_last|permuted,other_layout=expanded_last|padded]
      - mul/crossed[layout=channels_last|transposed,other_layout=permuted]
      - mul/crossed[layout=permuted,rank=3,size_class=square]
      - mul/crossed[layout=transposed,size_class=ragged]
      - mul/crossed[other_layout=contiguous,rank=2,size_class=square]
      - mul/crossed[other_layout=contiguous,rank=5,size_class=inner_ones]
      - mul/crossed[other_layout=padded,rank=5]
      - mul/crossed[other_layout=permuted,rank=4,size_class=square]
      - mul/crossed[other_layout=stepped,rank=3,size_class=ragged]
      - mul/crossed[other_layout=stepped,rank=4,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    finding: only in scalar_beyond_float16
    cases:
      - mul/scalar_beyond_float16
  - verdict: diverge
    kinds: [value, dtype]
    finding: only int8
    cases:
      - mul/zero_dim_promotion[dtype=int8,single_dtype=int64]
  - verdict: unsupported
    cases:
      - native_dropout
  - verdict: unsupported
    cases:
      - native_group_norm
  - verdict: unsupported
    cases:
      - native_group_norm_backward
  - verdict: unsupported
    cases:
      - native_layer_norm
  - verdict: unsupported
    cases:
      - native_layer_norm_backward
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - ne/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - ne/broadcast_layouts[layout=channels_last]
      - ne/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - ne/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - ne/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - ne/crossed[layout=channels_last,other_layout=permuted,size_class=inner_ones|many_channels|square|tiled]
      - ne/crossed[layout=permuted,other_layout=channels_last|expanded_last|offset|padded|stepped|transposed]
      - ne/crossed[layout=permuted,rank=4]
      - ne/crossed[layout=permuted|transposed,rank=3|4,size_class=all_large|many_channels|ragged|square]
      - ne/crossed[layout=transposed,rank=2,size_class=long_last|many_rows]
      - ne/crossed[other_layout=channels_last|expanded_last,rank=5,size_class=many_rows|square]
      - ne/crossed[other_layout=channels_last|padded,rank=5,size_class=ragged]
      - ne/crossed[other_layout=expanded_last|transposed,rank=4,size_class=all_large|many_channels]
      - ne/crossed[other_layout=offset|permuted,rank=5,size_class=inner_ones]
      - ne/crossed[other_layout=transposed,rank=4,size_class=many_channels|tiled]
  - verdict: diverge
    kinds: [value]
    finding: with huge values; only when operands is rounded_integer
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_integer]
  - verdict: diverge
    kinds: [value]
    finding: only when operands is rounded_zero_dim
    cases:
      - ne/compared_in_the_promoted_dtype[operands=rounded_zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - neg/out_is_resized
  - verdict: unsupported
    cases:
      - nonzero/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [dtype]
    cases:
      - ones/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - ones[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - ones/long_out
      - ones/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - ones[before=1x2x3|3x2|6|larger|longer|smaller]
      - ones[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - ones[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - ones_like/crossed[layout=expanded,memory_format=null,size_class=inner_ones|many_channels|many_rows|wide_rows]
      - ones_like/crossed[layout=expanded,rank=5,size_class=inner_ones|wide_rows]
      - ones_like/crossed[layout=expanded,size_class=many_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only in dtype_is_kept_in_any_layout, order_is_kept_when_gaps_are_dropped and overlap_is_dropped
    cases:
      - ones_like/dtype_is_kept_in_any_layout[layout=expanded]
      - ones_like[view=expanded_transposed|middle|rows]
  - verdict: unsupported
    cases:
      - ones_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - ones_like[device=meta]
      - ones_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - ones_like/crossed[memory_format=channels_last]
  - verdict: diverge
    kinds: [dtype]
    finding: all but bool, float64 and complex128
    cases:
      - pow/base_scalar[dtype=int16|int32|int64|int8|uint8,scalar=0.75|2.0]
      - pow/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - pow/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - pow/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - pow/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - pow/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|1.5+2j|2.0]
      - pow/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - pow/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16,single_dtype=int64]
      - pow/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32,single=other|self,single_dtype=float32|int64]
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - pow/crossed[dtype=bfloat16,size_class=square|zero_dim]
      - pow/crossed[other_layout=expanded_last,rank=4,size_class=tiled]
      - pow/crossed[other_layout=expanded_last,rank=5,size_class=square]
      - pow/crossed[other_layout=offset,rank=1,size_class=ragged]
      - pow/crossed[other_layout=padded,rank=3,size_class=tiled]
      - pow/crossed[other_layout=transposed,rank=5,size_class=inner_ones|ragged]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - pow/crossed[form=int16,other_layout=stepped,size_class=many_channels]
      - pow/crossed[layout=channels_last,other_layout=permuted,size_class=many_rows]
      - pow/crossed[rank=4,size_class=all_large]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: Integers to negative integer powers are not allowed.; only in negative_integer_exponents"
    cases:
      - pow/negative_integer_exponents
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - pow/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - pow/base_scalar_shapes[layout=channels_last|permuted|transposed]
      - pow/broadcast_layouts[layout=channels_last]
      - pow/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - pow/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - pow/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - pow/crossed[layout=channels_last|permuted,size_class=tiled]
      - pow/crossed[layout=permuted,rank=3,size_class=many_channels|tiled]
      - pow/crossed[layout=permuted,rank=5,size_class=many_rows|tiled]
      - pow/crossed[layout=transposed,rank=4,size_class=tiled]
      - pow/crossed[other_layout=channels_last,size_class=ragged]
      - pow/crossed[other_layout=channels_last|expanded_last,rank=4,size_class=square]
      - pow/crossed[other_layout=channels_last|padded,rank=5,size_class=ragged]
      - pow/crossed[other_layout=expanded|stepped,rank=5,size_class=many_rows]
      - pow/crossed[other_layout=padded,size_class=many_rows]
      - pow/crossed[other_layout=stepped,size_class=tiled]
      - pow/crossed[other_layout=transposed,rank=3,size_class=ragged]
      - pow/crossed[other_layout=transposed,rank=4,size_class=many_rows]
      - pow/crossed[other_layout=transposed,rank=5,size_class=all_large|many_channels]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - pow/zero_dim_promotion[dtype=int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - prod/crossed[keepdim=true,layout=expanded,size_class=square]
      - prod/crossed[keepdim=true,layout=offset,size_class=zero_dim]
      - prod/crossed[layout=channels_last,size_class=inner_ones]
      - prod/crossed[layout=contiguous,rank=2,size_class=ones|tiled]
      - prod/crossed[layout=offset,rank=5,size_class=tiled]
      - prod/crossed[layout=padded,rank=5,size_class=ragged]
      - prod/crossed[layout=permuted,rank=5,size_class=empty]
      - prod/crossed[layout=stepped,size_class=many_rows]
      - prod/crossed[layout=transposed,rank=2,size_class=wide_rows]
      - prod/crossed[rank=2,size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - prod/every_dtype[dim=-1|1,dtype=uint8]
      - prod/every_dtype[dtype=uint8,layout=contiguous]
      - prod/every_position_counts|integers_multiply_in_int64|long_slice|signs_and_zeros|slices_of_one|special_pairs|whole|whole_of_integers_multiplies_in_int64[dtype=uint8]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - prod/crossed[dtype=uint8,layout=channels_last,size_class=tiled]
      - prod/crossed[keepdim=false,layout=permuted,size_class=many_channels]
      - prod/crossed[rank=3,size_class=all_large]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - prod/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in out_resized"
    cases:
      - prod/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation multiply has the wrong number of dimensions: Found N but; only in out_resized and whole_out_resized"
    cases:
      - prod/whole_out_resized
      - prod[out_shape=0]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - prod/crossed[dtype=bfloat16|float16|int16|int8,rank=5,size_class=all_large|many_rows]
      - prod/crossed[dtype=bool|float64|int64,rank=3,size_class=ragged]
      - prod/crossed[dtype=complex64|float16|int16,size_class=many_rows]
      - prod/crossed[dtype=complex64|int8,size_class=tiled]
      - prod/crossed[dtype=int32,size_class=ragged|square]
      - prod/crossed[keepdim=false,layout=channels_last,size_class=ragged|square]
      - prod/crossed[layout=channels_last,size_class=all_large|many_channels]
      - prod/crossed[layout=permuted,rank=4|5,size_class=all_large|inner_ones|many_rows]
      - prod/crossed[layout=transposed,rank=5,size_class=many_channels|many_rows|ragged|wide_rows]
      - prod/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - prod/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - prod/layouts[dim=-1|-2|0,layout=channels_last]
      - prod/layouts[dim=-1|-2|1,layout=permuted]
      - prod/layouts[dim=0|1,layout=transposed]
  - verdict: diverge
    kinds: [dtype]
    finding: only in options_given_as_none and options_left_out
    cases:
      - rand/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - rand/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - rand[dtype=bfloat16|bool|complex128|complex64|float16|int32|int64]
      - rand[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [dtype]
    finding: only in options_given_as_none and options_left_out
    cases:
      - randn/options_given_as_none|options_left_out
  - verdict: unsupported
    cases:
      - randn/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randn[dtype=bfloat16|bool|complex128|complex64|float16|int32|int64]
      - randn[size=2x3x4x21|3x2]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: n cannot be negative; only in negative_count
    cases:
      - randperm/negative_count
  - verdict: unsupported
    cases:
      - randperm/default_generator|default_generator_with_out|on_meta|on_meta_with_inferred_dtype|options_given_as_none|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty
      - randperm[dtype=bfloat16|float16|float32|float64|int16|int32|int8|uint8]
      - randperm[limit=bfloat16|float16|int16|int8|uint8]
      - randperm[n=67]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the result is a float, which self cannot hold; only int64
    cases:
      - reciprocal/in_place_on_integers[dtype=int64]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int16, int32 and int64
    cases:
      - reciprocal/crossed[dtype=bool,rank=1,size_class=ones|square]
      - reciprocal/crossed[dtype=bool,size_class=empty|ones|zero_dim]
      - reciprocal/crossed[layout=expanded|expanded_last|permuted|stepped,size_class=empty]
      - reciprocal/crossed[layout=offset,rank=3,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int16, int32 and int64
    cases:
      - reciprocal/dtypes[dtype=bool,shape=()|0]
      - reciprocal/dtypes[dtype=bool|int16|int32|int64|int8|uint8,shape=0]
      - reciprocal/special_values[dtype=bool,values=units]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - reciprocal/out_is_resized
  - verdict: diverge
    kinds: [value]
    finding: only int32
    cases:
      - reciprocal/out_of_another_dtype[dtype=int32]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8, int8, int16, int32 and int64
    cases:
      - reciprocal/crossed[dtype=bool|int16|int32|int64|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|long_second|many_channels|many_rows|ragged|tiled|wide_rows]
      - reciprocal/crossed[dtype=bool|int32|int64|int8,rank=4]
      - reciprocal/crossed[dtype=int16|int32|int64|int8|uint8,size_class=all_large|inner_ones|long_fourth|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - reciprocal/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8, int8, int16, int32 and int64
    cases:
      - reciprocal/dtypes[dtype=bool|int16|int32|int64|int8|uint8,shape=1031|3x23|5]
      - reciprocal/dtypes[dtype=int16|int32|int64|int8|uint8,shape=()|1031|3x23|5]
      - reciprocal/integers
      - reciprocal/special_values[dtype=bool|int16|int32|int64|int8|uint8,values=huge|precision|zeros]
      - reciprocal/special_values[dtype=int16|int32|int64|int8|uint8]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad1d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad1d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad1d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped"
    cases:
      - reflection_pad1d/crossed[dtype=bfloat16,layout=expanded,size_class=ragged]
      - reflection_pad1d/crossed[dtype=bfloat16|complex128|complex64|float64|int16|uint8,size_class=empty]
      - reflection_pad1d/crossed[dtype=bfloat16|complex64|float32,size_class=many_channels|tiled]
      - reflection_pad1d/crossed[dtype=bfloat16|float16,size_class=many_channels|wide_rows]
      - reflection_pad1d/crossed[dtype=bfloat16|float16|float32,rank=3,size_class=many_channels|square|wide_rows]
      - reflection_pad1d/crossed[dtype=complex128|int16|int32|int64|int8|uint8,size_class=ragged]
      - reflection_pad1d/crossed[dtype=complex64,size_class=empty|long_last|many_channels|many_rows|tiled]
      - reflection_pad1d/crossed[dtype=float64,size_class=all_large|empty|square]
      - reflection_pad1d/crossed[layout=contiguous|expanded_last|stepped,size_class=long_last]
      - reflection_pad1d/crossed[layout=contiguous|expanded|expanded_last|offset|stepped|transposed,rank=3,size_class=long_last|many_channels]
      - reflection_pad1d/crossed[layout=expanded_last,rank=2,size_class=many_rows]
      - reflection_pad1d/crossed[layout=expanded|offset|stepped|transposed,size_class=many_channels]
      - reflection_pad1d/crossed[layout=transposed,size_class=all_large|many_channels|ragged|square|tiled]
  - verdict: diverge
    kinds: [stride]
    finding: only when transposed
    cases:
      - reflection_pad1d/layouts[layout=transposed,leading=3]
  - verdict: unsupported
    cases:
      - reflection_pad1d/out|out_is_resized|wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - reflection_pad1d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad2d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, -1x2x1x-1x1x0, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - reflection_pad2d/crossed[dtype=bfloat16|complex128|int16|int64|int8,rank=4,size_class=many_channels|many_rows|tiled]
      - reflection_pad2d/crossed[dtype=bfloat16|float16|int16|int64,size_class=empty]
      - reflection_pad2d/crossed[dtype=bfloat16|float64|int32|int8,size_class=long_third|wide_rows]
      - reflection_pad2d/crossed[dtype=bfloat16|int16|int64|uint8,size_class=many_channels]
      - reflection_pad2d/crossed[dtype=complex128|complex64|int16,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=complex64|float32|int32,size_class=ragged]
      - reflection_pad2d/crossed[dtype=complex64|int64,layout=transposed,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=float16,layout=contiguous,size_class=many_rows]
      - reflection_pad2d/crossed[dtype=float16,size_class=empty|square|tiled]
      - reflection_pad2d/crossed[dtype=float16|int32|int64|int8|uint8,layout=channels_last]
      - reflection_pad2d/crossed[dtype=float32|float64,rank=4,size_class=all_large|long_third|ragged]
      - reflection_pad2d/crossed[dtype=int16|int64|int8,layout=contiguous]
      - reflection_pad2d/crossed[dtype=uint8,rank=3,size_class=many_channels|square]
      - reflection_pad2d/crossed[layout=channels_last,size_class=all_large|tiled]
      - reflection_pad2d/crossed[layout=contiguous|expanded|stepped,rank=4,size_class=many_channels|wide_rows]
      - reflection_pad2d/crossed[layout=expanded_last|padded,size_class=many_rows]
      - reflection_pad2d/crossed[layout=expanded|permuted|transposed,size_class=empty]
      - reflection_pad2d/crossed[layout=offset,size_class=long_third|square]
      - reflection_pad2d/crossed[layout=offset|padded,rank=4,size_class=long_third|many_rows|square]
      - reflection_pad2d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad2d/out|out_is_resized|wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - reflection_pad2d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: each amount must be less than the size of its dim; only in as_wide_as_the_input
    cases:
      - reflection_pad3d/as_wide_as_the_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - reflection_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, -1x2x1x-1x1x0, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - reflection_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - reflection_pad3d/crossed[dtype=bfloat16|complex64|float32,rank=5,size_class=long_fourth|many_channels]
      - reflection_pad3d/crossed[dtype=complex64|int8,layout=offset|stepped,size_class=ragged|square]
      - reflection_pad3d/crossed[dtype=float16|int16|int32,size_class=empty]
      - reflection_pad3d/crossed[dtype=float16|uint8,layout=permuted]
      - reflection_pad3d/crossed[dtype=float32|int64|int8,size_class=long_fourth|ragged]
      - reflection_pad3d/crossed[dtype=int16,layout=padded,size_class=wide_rows]
      - reflection_pad3d/crossed[dtype=int16,layout=transposed,size_class=square]
      - reflection_pad3d/crossed[dtype=int16|int32,size_class=empty|many_rows]
      - reflection_pad3d/crossed[dtype=int64,layout=channels_last|stepped,size_class=many_rows]
      - reflection_pad3d/crossed[dtype=int8|uint8,rank=5,size_class=ragged]
      - reflection_pad3d/crossed[layout=channels_last|expanded,rank=4,size_class=many_rows]
      - reflection_pad3d/crossed[layout=channels_last|permuted,rank=5,size_class=inner_ones]
      - reflection_pad3d/crossed[layout=contiguous|expanded_last,rank=5,size_class=many_channels|tiled]
      - reflection_pad3d/crossed[layout=contiguous|expanded_last|transposed,rank=4,size_class=wide_rows]
      - reflection_pad3d/crossed[layout=contiguous|transposed,size_class=wide_rows]
      - reflection_pad3d/crossed[layout=expanded_last|offset|stepped,rank=4,size_class=tiled]
      - reflection_pad3d/crossed[layout=expanded|expanded_last,rank=5,size_class=square|tiled]
      - reflection_pad3d/crossed[layout=expanded|offset,size_class=long_fourth|ragged]
      - reflection_pad3d/crossed[layout=expanded|padded,size_class=all_large|square]
      - reflection_pad3d/crossed[layout=offset|padded,rank=4,size_class=all_large|many_channels|square|tiled]
      - reflection_pad3d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - reflection_pad3d/out|out_is_resized|wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - reflection_pad3d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: relu needs real numbers; only in unordered_dtypes
    cases:
      - relu/unordered_dtypes
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only in out_is_resized"
    cases:
      - relu/out_is_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: integers cannot be divided by zero; only in integer_division_by_zero
    cases:
      - remainder/integer_division_by_zero
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - remainder/crossed[form=int16,other_layout=offset,size_class=zero_dim]
      - remainder/crossed[layout=offset,rank=5,size_class=ragged]
      - remainder/crossed[layout=transposed,other_layout=expanded_last,rank=3]
      - remainder/crossed[other_layout=expanded,rank=3,size_class=square]
      - remainder/crossed[other_layout=expanded_last,size_class=empty|long_last]
      - remainder/crossed[other_layout=permuted,rank=4,size_class=square]
      - remainder/crossed[other_layout=transposed,rank=5,size_class=many_channels]
      - remainder/crossed[other_layout=transposed,size_class=inner_ones]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64
    cases:
      - remainder/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - remainder/promotion[dtype=bfloat16|float16|float32,other_dtype=int32|int64]
      - remainder/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - remainder/promotion[dtype=int32|int64,other_dtype=bfloat16|float16|float32]
      - remainder/scalar[dtype=uint8,scalar=2.0]
      - remainder/scalar_first[dtype=int64|int8,scalar=2.5]
      - remainder/zero_dim_promotion[dtype=bfloat16|float16|float32,single=other|self]
      - remainder/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - remainder/zero_dim_promotion[dtype=bfloat16|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - remainder/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only float16 and bfloat16
    cases:
      - remainder/crossed[form=column,other_layout=contiguous,size_class=ragged]
      - remainder/crossed[layout=expanded,rank=3,size_class=many_channels]
      - remainder/crossed[layout=expanded,size_class=long_last]
      - remainder/crossed[layout=transposed,rank=2,size_class=many_channels]
      - remainder/crossed[other_layout=permuted,size_class=tiled]
      - remainder/crossed[other_layout=stepped,rank=5,size_class=many_channels]
      - remainder/crossed[other_layout=transposed,rank=2,size_class=many_rows]
      - remainder/crossed[size_class=long_third]
      - remainder/crossed_out[out_layout=transposed,size_class=many_rows]
      - remainder/crossed_views[dtype=bfloat16,views=shifted]
      - remainder/crossed_views[rank=2,size_class=square,views=shifted]
  - verdict: diverge
    kinds: [signed_zero]
    cases:
      - remainder/dtypes[dtype=bfloat16|float16,shapes=long]
      - remainder/in_place_special_values|out_after_promotion|out_of_another_dtype
      - remainder/promotion[dtype=int16,other_dtype=float64]
      - remainder/promotion[dtype=int8,other_dtype=bfloat16]
      - remainder/scalar_special_values[dtype=float16,values=huge|zeros]
      - remainder/scalar_special_values[scalar=-1.5,values=precision|units|zeros]
      - remainder/scalar_special_values[scalar=-1.5|-inf|2|inf,values=zeros]
      - remainder/scalar_special_values[scalar=-1.5|2,values=units|zeros]
      - remainder/signs[dividends=exact,dtype=bfloat16|float16|float32|float64]
      - remainder/special_value_is_broadcast[single=self,values=zeros]
      - remainder/special_values[dtype=float16,left=huge|precision]
      - remainder/special_values[dtype=float16,right=halves|tiny]
      - remainder/special_values[left=halves|precision|units|zeros,right=halves]
      - remainder/special_values[left=huge|precision|zeros,right=precision]
      - remainder/special_values[left=huge|zeros,right=huge|precision]
      - remainder/special_values[left=precision|units|zeros,right=halves|units]
      - remainder/special_values[left=tiny|zeros,right=tiny]
      - remainder/special_values[left=zeros,right=halves|huge|infinities|precision|tiny|units]
      - remainder/special_values[length=long,right=halves]
      - remainder/zero_dim_promotion[dtype=int16|int32|int8,single=other,single_dtype=float64]
      - remainder/zero_dim_promotion[dtype=int16|int8,single_dtype=float64]
  - verdict: diverge
    kinds: [signed_zero, dtype]
    finding: only when scalar is 2.0 or -0.75, all but float16, bfloat16, float32 and float64
    cases:
      - remainder/scalar[dtype=int16|int32|int64|int8,scalar=-0.75|2.0]
      - remainder/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - remainder/broadcast_layouts[layout=channels_last]
      - remainder/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - remainder/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - remainder/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last, never when other_layout is offset, expanded or contiguous
    cases:
      - remainder/crossed[layout=channels_last,other_layout=permuted,size_class=all_large|many_rows]
      - remainder/crossed[layout=channels_last|permuted,other_layout=expanded_last|transposed]
      - remainder/crossed[layout=permuted,other_layout=channels_last,size_class=square]
      - remainder/crossed[layout=transposed,rank=3,size_class=many_channels]
      - remainder/crossed[layout=transposed,size_class=tiled]
      - remainder/crossed[other_layout=expanded_last|padded,rank=4,size_class=all_large|tiled]
      - remainder/crossed[other_layout=padded,rank=5,size_class=many_rows]
      - remainder/crossed[other_layout=padded,size_class=all_large|ragged]
      - remainder/crossed[other_layout=stepped,rank=4]
      - remainder/crossed[other_layout=transposed,rank=4,size_class=ragged]
      - remainder/crossed[other_layout=transposed,size_class=wide_rows]
      - remainder/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last
    cases:
      - repeat/once_is_still_a_contiguous_copy[layout=channels_last|expanded|permuted|transposed]
  - verdict: unsupported
    cases:
      - repeat/out|out_of_wrong_dtype|out_resized
  - verdict: unsupported
    cases:
      - repeat/too_few_repeats
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - replication_pad2d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, -1x2x1x-1x1x0, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - replication_pad2d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - replication_pad2d/crossed[dtype=bfloat16|complex128,rank=4,size_class=many_channels|many_rows|square]
      - replication_pad2d/crossed[dtype=bfloat16|complex64|float32,size_class=many_rows]
      - replication_pad2d/crossed[dtype=bfloat16|complex64|float64|int32|int8,rank=4,size_class=ragged]
      - replication_pad2d/crossed[dtype=bfloat16|float16,layout=expanded|permuted,size_class=square]
      - replication_pad2d/crossed[dtype=bfloat16|float16|int8,layout=expanded_last]
      - replication_pad2d/crossed[dtype=bfloat16|float64|int16,layout=permuted]
      - replication_pad2d/crossed[dtype=complex64|float32|int8,rank=3,size_class=many_rows]
      - replication_pad2d/crossed[dtype=float32,rank=4,size_class=tiled]
      - replication_pad2d/crossed[dtype=float32|int16|int64,layout=offset]
      - replication_pad2d/crossed[dtype=float64,layout=contiguous|permuted|transposed]
      - replication_pad2d/crossed[dtype=int16|int32|int64,size_class=wide_rows]
      - replication_pad2d/crossed[dtype=int16|int64|uint8,size_class=empty]
      - replication_pad2d/crossed[layout=contiguous|expanded|offset,size_class=tiled]
      - replication_pad2d/crossed[layout=contiguous|expanded|stepped,size_class=many_channels]
      - replication_pad2d/crossed[layout=offset,size_class=tiled|wide_rows]
      - replication_pad2d/crossed[layout=offset|permuted|stepped,rank=4,size_class=many_rows|ragged]
      - replication_pad2d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad2d/out|out_is_resized|wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - replication_pad2d/wrong_rank
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: only the batch may be empty; only when sizes is no_channels
    cases:
      - replication_pad3d/empty_image[sizes=no_channels]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: index can't contain negative values; only when amounts is cropped, -1x2x1x-1x1x0, cropped_after, cropped_before, cropped_to_one or shifted_to_the_same_size"
    cases:
      - replication_pad3d/amounts[amounts=cropped|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
      - replication_pad3d/crossed[dtype=bfloat16|float16,layout=permuted,size_class=many_rows]
      - replication_pad3d/crossed[dtype=bfloat16|float64|int32|int64,rank=5,size_class=inner_ones|tiled|wide_rows]
      - replication_pad3d/crossed[dtype=complex128|float16|int32|int64,layout=channels_last]
      - replication_pad3d/crossed[dtype=complex128|float32|int16|int32|int8,layout=permuted]
      - replication_pad3d/crossed[dtype=complex128|uint8,rank=4,size_class=long_third|many_channels|square]
      - replication_pad3d/crossed[dtype=float16|int32,size_class=long_last|wide_rows]
      - replication_pad3d/crossed[dtype=float32|float64|uint8,size_class=all_large|empty|long_third]
      - replication_pad3d/crossed[dtype=float64,layout=offset,size_class=square]
      - replication_pad3d/crossed[dtype=uint8,size_class=empty|long_third|many_channels|ragged]
      - replication_pad3d/crossed[layout=channels_last|contiguous|expanded,rank=4,size_class=ragged]
      - replication_pad3d/crossed[layout=channels_last|expanded|expanded_last|stepped,size_class=long_last|ragged]
      - replication_pad3d/crossed[layout=contiguous,size_class=all_large|square]
      - replication_pad3d/crossed[layout=contiguous|permuted|transposed,size_class=all_large]
      - replication_pad3d/crossed[layout=expanded_last,rank=4,size_class=many_channels]
      - replication_pad3d/crossed[layout=expanded|stepped,rank=5,size_class=many_channels|ragged]
      - replication_pad3d/crossed[layout=padded|permuted,size_class=tiled]
      - replication_pad3d/crossed[layout=transposed,rank=5,size_class=empty|inner_ones|many_rows|square]
      - replication_pad3d[amounts=-1x2x1x-1x1x0|cropped_after|cropped_before|cropped_to_one|shifted_to_the_same_size]
  - verdict: unsupported
    cases:
      - replication_pad3d/out|out_is_resized|wrong_number_of_amounts
  - verdict: unsupported
    cases:
      - replication_pad3d/wrong_rank
  - verdict: unsupported
    cases:
      - resize_
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order to round in; only in complex_numbers
    cases:
      - round/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: invalid output shape; only in out_is_resized"
    cases:
      - round/out_is_resized
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - round/crossed[dtype=int16,rank=4,size_class=ragged]
      - round/crossed[dtype=int64,size_class=square]
      - round/crossed[layout=expanded,rank=5,size_class=many_channels|wide_rows]
      - round/crossed[rank=3,size_class=many_rows]
  - verdict: diverge
    kinds: [value]
    finding: only when decimals is 3, only float16
    cases:
      - round/decimals_in_half_types[decimals=3,dtype=float16]
  - verdict: unsupported
    cases:
      - rsqrt
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: a finite number must not become infinite; only in float_out_of_range
    cases:
      - scalar_tensor/float_out_of_range
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=float32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "TypeError: TN argument must be a string, a bytes-like object or a real number, not 'T'; only in complex_with_no_imaginary_part"
    cases:
      - scalar_tensor/complex_with_no_imaginary_part[dtype=int32]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - scalar_tensor/negative_integers_wrap_to_uint8
  - verdict: unsupported
    cases:
      - scalar_tensor/common_numbers_are_not_cached|complex_needs_a_dtype|float32_for_any_number|on_meta|on_meta_with_inferred_dtype|options_given_as_none|options_left_out|out_cannot_hold_the_number|out_is_overwritten|out_is_resized|out_is_strided|out_starts_empty|out_telltale_numbers
      - scalar_tensor[value=-7|0.1|128|2.5|2j|7]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: several elements of self share one place in memory; only in in_place_on_expanded and value_in_place_on_expanded
    cases:
      - scatter/in_place_on_expanded|value_in_place_on_expanded
  - verdict: unsupported
    cases:
      - scatter/crossed[index_layout=padded,layout=permuted,src_layout=offset]
      - scatter/crossed[layout=channels_last,src_layout=transposed]
      - scatter/crossed[layout=contiguous,size_class=many_rows|tiled,src_layout=padded]
      - scatter/crossed[layout=offset,size_class=tiled,src_layout=transposed]
      - scatter/crossed[layout=stepped,size_class=many_channels,src_layout=permuted]
      - scatter/crossed[layout=transposed,size_class=tiled,src_layout=offset]
      - scatter/crossed[layout=transposed,size_class=wide_rows]
      - scatter/crossed[layout=transposed,src_layout=contiguous]
      - scatter/crossed[rank=2,size_class=wide_rows,src_layout=offset]
      - scatter/crossed[rank=3,size_class=square,src_layout=contiguous|expanded_last]
      - scatter/crossed[rank=5,size_class=many_rows,src_layout=padded]
      - scatter/crossed[size_class=all_large,src_layout=permuted]
      - scatter/crossed[size_class=inner_ones,src_layout=expanded]
      - scatter/crossed[size_class=ones,src_layout=padded]
      - scatter/crossed[size_class=wide_rows,src_layout=stepped]
  - verdict: unsupported
    cases:
      - scatter/every_special_value|index_into_an_empty_dim|one_of_the_duplicates_wins|rows|special_values_stay_or_go|src_of_another_dtype|value_index_into_an_empty_dim|value_is_special
      - scatter[at=-1|0]
      - scatter[dim=-1|-2|-3|-4|-5|0|2|3|4|above|below|past_32_bits]
      - scatter[dtype=complex128|complex64|float16|float64|int16|int64|int8|uint8]
      - scatter[index_dtype=bool|float32|int16|int32|int64|uint8]
      - scatter[out_shape=0|0x2]
      - scatter[shape=()|0|0x3|1|1031|129|16|17|1x1|1x3|1x4|2|257|2x0x3|2x2|2x2x1x3x2x1x2x2x3|2x2x2|2x3|2x31|2x3x2x4x2|2x3x4|2x3x4x5|33x2|3x0|3x1x2|3x2x1x4x2|3x3|3x4x5|3x67|4099|4x1|4x4|5|5x223|6|64|66001|67x71]
      - scatter[sizes=()|0x2x5|1|1x1x1|1x2|1x2x5|2|2x1|2x2|2x2x1|2x3x3|2x5|3x0x5|3x1|3x1x5|3x2x1|3x4|3x4x5|4|4x2]
      - scatter[value=-1|-2.75|-3|-4|0|0.1|1+2j|1e+300|3|4294967296|7|nan|true]
      - scatter[values=mixed|special|wide]
  - verdict: unsupported
    cases:
      - scatter_add
  - verdict: unsupported
    cases:
      - scatter_reduce
  - verdict: unsupported
    cases:
      - select/dim_out_of_range[shape=2x2x2]
      - select[dim=-2|-3|-4|-5|3|4|below|past_32_bits]
  - verdict: unsupported
    cases:
      - select_scatter
  - verdict: unsupported
    cases:
      - sigmoid
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no sign; sgn gives their direction; only in complex_numbers
    cases:
      - sign/complex_numbers
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - sign/out_is_resized
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy._core._exceptions._UFuncNoLoopError: ufunc 'sign' did not contain a loop with signature matching types <; only bool"
    cases:
      - sign[dtype=bool]
  - verdict: diverge
    kinds: [signed_zero]
    finding: only bfloat16
    cases:
      - sign/special_values[dtype=bfloat16,values=zeros]
  - verdict: diverge
    kinds: [value, law]
    finding: with NaN; only float16, bfloat16, float32 and float64
    cases:
      - sign/nan_has_no_sign|negative_nan
      - sign[values=nans]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sin/crossed[dtype=bool|int32|int64|uint8,size_class=all_large|empty|long_fourth|zero_dim]
      - sin/crossed[dtype=int32|int64]
      - sin/crossed[layout=channels_last,size_class=square|tiled]
      - sin/crossed[layout=contiguous|permuted,size_class=inner_ones]
      - sin/crossed[rank=1,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sin/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sin/dtypes|special_values[dtype=int32|int64]
      - sin/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - sin/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - sin/crossed[dtype=bool|int8|uint8,size_class=inner_ones|long_first|long_last|long_second|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
      - sin/crossed[dtype=int8,size_class=inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sin/crossed[layout=channels_last|expanded,size_class=inner_ones|long_last]
      - sin/crossed[layout=channels_last|expanded|stepped,rank=5,size_class=many_channels]
      - sin/crossed[layout=contiguous,rank=1,size_class=ones|square]
      - sin/crossed[layout=expanded_last,size_class=long_first|many_channels|ragged]
      - sin/crossed[layout=offset,rank=1,size_class=wide_rows]
      - sin/crossed[layout=padded,rank=3|5,size_class=square]
      - sin/crossed[rank=2,size_class=long_first|ones]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - sin/dtypes[dtype=bool|int8|uint8,shape=()|1031|3x23|5]
      - sin/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sinh/crossed[dtype=bool|int32|int64,size_class=all_large|empty|ones|ragged|zero_dim]
      - sinh/crossed[dtype=int32|int64]
      - sinh/crossed[layout=channels_last|expanded_last,size_class=all_large|empty|inner_ones]
      - sinh/crossed[layout=permuted|transposed,rank=4,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sinh/dtypes[dtype=bool|int32|int64,shape=()|0]
      - sinh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sinh/dtypes|special_values[dtype=int32|int64]
      - sinh/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
      - sinh/special_values[dtype=int32|int64|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - sinh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - sinh/crossed[dtype=bool|int8|uint8,size_class=inner_ones|long_fourth|long_second|long_third|many_channels|many_rows|square|tiled|wide_rows]
      - sinh/crossed[dtype=int8|uint8,size_class=inner_ones|long_fourth|long_third|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sinh/crossed[layout=channels_last,rank=4,size_class=ones]
      - sinh/crossed[layout=expanded_last|padded,size_class=ragged]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - sinh/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - sinh/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - sinh/special_values[dtype=bool|int8|uint8,values=units]
      - sinh/special_values[dtype=int8,values=huge|units]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: step must be positive; only when step is -1
    cases:
      - slice/step_not_positive[step=-1]
  - verdict: unsupported
    cases:
      - slice/dim_out_of_range[shape=2x2x2]
      - slice[dim=-2|-3|-4|-5|3|4|below|past_32_bits]
  - verdict: unsupported
    cases:
      - slice_scatter
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: complex numbers have no order; only in complex_input
    cases:
      - sort/complex_input[descending=false]
  - verdict: diverge
    kinds: [law]
    cpu: [AVX512_ICL, not AVX512_SPR]
    finding: zeros_keep_their_sign; only float16, when group is zeros
    reason: The vector sort of float16 puts -0.0 before 0.0, and argsort keeps their order.
    cases:
      - sort/special_values[descending=false,dtype=float16,group=zeros]
  # These CPUs have a float16 sort of their own, on which this has not been tried.
  - verdict: diverge
    kinds: [law]
    cpu: [AVX512_SPR]
    unstable: true
    finding: zeros_keep_their_sign; only float16, when group is zeros
    cases:
      - sort/special_values[descending=false,dtype=float16,group=zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when shape is ()"
    cases:
      - sort/nothing_to_order[descending=false,shape=()]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last
    cases:
      - sort/crossed[dtype=bool|float64|int64,layout=channels_last]
      - sort/crossed[layout=channels_last|permuted,rank=3|4,size_class=many_channels|ragged]
      - sort/crossed[layout=expanded,rank=2,size_class=tiled]
      - sort/crossed[layout=expanded,rank=3]
      - sort/crossed[layout=expanded,size_class=inner_ones|many_channels|square]
      - sort/crossed[layout=permuted,rank=5,size_class=all_large|inner_ones]
      - sort/crossed[layout=transposed,rank=4|5,size_class=many_channels|ragged|tiled]
      - sort/crossed[rank=3,size_class=long_second|many_rows]
      - sort/crossed[rank=4,size_class=tiled]
      - sort/stable_crossed[dtype=bfloat16|float64|int8,layout=expanded|permuted,size_class=many_rows]
      - sort/stable_crossed[dtype=float32,rank=4,size_class=many_rows]
      - sort/stable_crossed[dtype=float32|int16|int64|int8,layout=permuted]
      - sort/stable_crossed[dtype=float64|int32|int8|uint8,layout=expanded]
      - sort/stable_crossed[layout=channels_last,size_class=ragged|tiled]
      - sort/stable_crossed[layout=expanded,rank=2|3|4]
      - sort/stable_crossed[layout=expanded|transposed,rank=3]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded, permuted, transposed or channels_last
    cases:
      - sort/every_dim[descending=false,layout=permuted]
      - sort/layouts[descending=false,layout=channels_last|expanded|permuted|transposed]
      - sort/stable_in_any_layout[descending=false,layout=expanded|permuted|transposed]
  - verdict: unsupported
    cases:
      - sort/indices_out_of_wrong_dtype|out|out_of_wrong_dtype|out_resized
      - sort[descending=true]
  - verdict: unsupported
    cases:
      - split/listed_columns|listed_default_dim|listed_dim_out_of_range|listed_dtypes|listed_empty_elsewhere|listed_empty_pieces_keep_their_dtype|listed_every_dim|listed_huge_sizes|listed_layouts|listed_long|listed_many_pieces|listed_negative_size_of_empty_dim|listed_offsets_past_16_bits|listed_one_piece_of_no_dim|listed_overlapping_source|listed_size_one_dims|listed_sizes_are_not_cut_points|listed_special_values|listed_zero_dim_tensor|size_zero
      - split[shape=0x6|2x0|4x6|6]
      - split[sizes=()|-1|-1x2|-1x7|0|0x0x0|0x0x0x0x0x0x0x0x0|0x0x1x0x0x5x0x0|0x2|0x6|1|100x1|1x100|1x1x1x1x1x1|1x2x2|1x5|2x-1|2x0x4|2x1x1x2|2x2|2x2x1x1|2x2x2|2x2x2x2|2x3|3|3x1x2|3x3|3x4|4294967298x4|4x-2x4|5|5x1|6|64x1x36|6x0|6x1|7|7x-1]
      - split[step=-1|-2|-4294967294|0]
  - verdict: unsupported
    cases:
      - split/listed_crossed
  - verdict: unsupported
    cases:
      - split_with_sizes
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sqrt/crossed[dtype=bool|int32|int64]
      - sqrt/crossed[dtype=bool|int32|int64|uint8,size_class=empty|long_last|zero_dim]
      - sqrt/crossed[layout=channels_last,rank=4,size_class=ones]
      - sqrt/crossed[layout=channels_last,size_class=tiled]
      - sqrt/crossed[layout=expanded|transposed,rank=5,size_class=empty]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - sqrt/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - sqrt/dtypes|special_values[dtype=bool|int32|int64]
      - sqrt/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - sqrt/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - sqrt/crossed[dtype=int8,size_class=inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sqrt/crossed[dtype=int8|uint8,size_class=all_large|inner_ones|long_last|many_channels|many_rows|ones|ragged|square|tiled|wide_rows]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only uint8 and int8
    cases:
      - sqrt/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - sqrt/special_values[dtype=int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: cannot select an axis to squeeze out which has size not equal to one; never when dim is (), 0x2, 2x0, -1x0, -1x-3 or 0x2x4, never when shape is 1, () or 1x1"
    cases:
      - squeeze/crossed[dtype=bfloat16|bool|float16|float32|float64|int16|int8|uint8,layout=channels_last]
      - squeeze/crossed[dtype=float32|float64|int16,size_class=many_channels]
      - squeeze/crossed[layout=channels_last|offset|padded,size_class=all_large|empty|many_rows|ragged|square|tiled|wide_rows]
      - squeeze/crossed[layout=channels_last|padded,rank=5,size_class=empty|inner_ones|many_rows|ragged|tiled]
      - squeeze/crossed[layout=channels_last|transposed,size_class=all_large|empty|inner_ones|many_rows|ragged|square|wide_rows]
      - squeeze/crossed[layout=offset|padded,rank=2|3,size_class=empty|many_channels|ragged|square|tiled|wide_rows]
      - squeeze/crossed[layout=offset|padded|transposed,size_class=all_large|empty|many_rows|ragged|square|wide_rows]
      - squeeze/crossed[layout=padded|transposed,size_class=all_large|empty|many_channels|many_rows|ragged|square|wide_rows]
      - squeeze/crossed[layout=transposed,rank=2|3]
      - squeeze/crossed[rank=4,size_class=all_large|ragged]
      - squeeze/every_dim[dim=-1|-2|-4|-5|0|1|3|4]
      - squeeze/every_dtype|long[layout=transposed]
      - squeeze/layouts[layout=channels_last|offset|padded|transposed]
      - squeeze/one_dim[dim=-4|1|3]
      - squeeze/ranks[dim=-1,shape=1x4|2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|5]
      - squeeze/ranks[dim=0,shape=2x2x1x3x2x1x2x2x3|2x3x2x4x2|3x1x2|3x3|4x1|5]
      - squeeze/size_zero_stays[dim=0|0x1]
      - squeeze[dim=-2|-4|0x1|1x3|3|4x3x2x1x0]
      - squeeze[shape=0|0x3|1031|257|2x0x3|2x2x1x3x2x1x2x2x3|2x3x2x4x2|2x3x4|2x3x4x5|3x0|3x1x2|3x3|3x4x5|4099|4x4|5|5x223|6|66001|67x71]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: cannot select an axis to squeeze out which has size not equal to one; never when size_class is ones, zero_dim, long_first, long_third, long_fourth or long_second, never when offset, padded, transposed or channels_last"
    cases:
      - squeeze/crossed[dtype=complex128|complex64|float64|int64|uint8,size_class=wide_rows]
      - squeeze/crossed[layout=contiguous|expanded_last|permuted,rank=2|3|4,size_class=all_large|empty|long_last|many_channels|many_rows|ragged|square|tiled]
      - squeeze/crossed[layout=contiguous|expanded|expanded_last|permuted|stepped,size_class=all_large|empty|long_last|many_rows|ragged|square|tiled]
      - squeeze/crossed[layout=contiguous|expanded|permuted|stepped,size_class=all_large|empty|long_last|many_channels|many_rows|ragged|square|tiled]
      - squeeze/crossed[layout=contiguous|stepped,rank=2,size_class=all_large|empty|inner_ones|many_channels|many_rows|ragged|square]
      - squeeze/crossed[layout=expanded_last,rank=2|4]
      - squeeze/crossed[layout=expanded_last|stepped,rank=2]
      - squeeze/crossed[layout=permuted,rank=4,size_class=empty|inner_ones|many_channels|square]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when shape is () and dim is 0 or listed"
    cases:
      - squeeze/down_to_a_scalar[dim=listed,shape=()]
      - squeeze/ranks[dim=0,shape=()]
  - verdict: unsupported
    cases:
      - squeeze/in_place|in_place_all_dims
  - verdict: unsupported
    cases:
      - storage_offset
  - verdict: unsupported
    cases:
      - stride/crossed[layout=contiguous,size_class=empty]
      - stride/dim_out_of_range[shape=0x3]
      - stride/empty|one_dim_empty[layout=contiguous]
      - stride[shape=0]
      - stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: neither operand may be bool; logical_xor and logical_not serve for masks; only in bools
    cases:
      - sub/bools[dtype=int64]
      - sub/bools[other_dtype=float32]
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - sub/crossed[dtype=float16,size_class=empty|ragged|zero_dim]
      - sub/crossed[layout=expanded,rank=5,size_class=ragged]
      - sub/crossed[other_layout=contiguous,rank=1,size_class=ones|wide_rows]
      - sub/crossed[other_layout=permuted,size_class=empty]
      - sub/crossed[rank=1,size_class=ones]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64 and complex128
    cases:
      - sub/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - sub/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - sub/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - sub/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - sub/scalar[dtype=int16|int32|int64|int8|uint8,scalar=-0.75|1.5+2j|2.0]
      - sub/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - sub/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - sub/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only when permuted
    cases:
      - sub/crossed[other_layout=transposed,rank=5,size_class=tiled]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N N; only when out_shape is 0"
    cases:
      - sub/out_has_the_broadcast_shape[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in scalar_beyond_the_dtype"
    cases:
      - sub/scalar_beyond_the_dtype[dtype=int8|uint8,scalar=300|4294967299]
      - sub/scalar_beyond_the_dtype[dtype=uint8]
      - sub/scalar_beyond_the_dtype[scalar=4294967299]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sub/broadcast_layouts[layout=channels_last]
      - sub/layouts[layout=channels_last|permuted,other_layout=contiguous|transposed]
      - sub/layouts[layout=channels_last|permuted|transposed,other_layout=contiguous|expanded|offset|padded|stepped]
      - sub/layouts[layout=transposed,other_layout=channels_last|contiguous|expanded|offset|padded|permuted|stepped]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sub/crossed[layout=channels_last,other_layout=expanded_last|padded|permuted]
      - sub/crossed[layout=permuted,other_layout=offset,size_class=tiled]
      - sub/crossed[layout=permuted,rank=5,size_class=many_rows]
      - sub/crossed[layout=permuted,size_class=many_channels|square]
      - sub/crossed[layout=transposed,size_class=wide_rows]
      - sub/crossed[other_layout=channels_last|expanded,size_class=square]
      - sub/crossed[other_layout=expanded,rank=5,size_class=square|tiled]
      - sub/crossed[other_layout=padded,size_class=inner_ones|many_rows]
      - sub/crossed[other_layout=stepped,rank=3,size_class=square]
      - sub/crossed[other_layout=stepped,rank=4,size_class=inner_ones]
      - sub/crossed[other_layout=transposed,rank=5,size_class=many_rows]
  - verdict: unsupported
    cases:
      - sub/alpha_crossed[dtype=bfloat16|complex128,rank=4]
      - sub/alpha_crossed[dtype=int16,other_layout=contiguous|padded|stepped,size_class=tiled]
      - sub/alpha_crossed[form=column,other_layout=padded|permuted,size_class=ragged]
      - sub/alpha_crossed[form=column,other_layout=permuted,rank=5]
      - sub/alpha_crossed[form=row,other_layout=expanded|offset,rank=4|5]
      - sub/alpha_crossed[layout=channels_last,other_layout=offset|padded,rank=5]
      - sub/alpha_crossed[layout=channels_last|expanded_last|permuted,other_layout=offset|transposed]
      - sub/alpha_crossed[layout=contiguous|expanded_last|padded,rank=4]
      - sub/alpha_crossed[layout=contiguous|expanded_last|padded|stepped|transposed,other_layout=expanded]
      - sub/alpha_crossed[layout=contiguous|expanded|expanded_last|transposed,rank=4,size_class=tiled]
      - sub/alpha_crossed[layout=contiguous|expanded|offset|stepped,rank=2,size_class=ragged]
      - sub/alpha_crossed[layout=contiguous|expanded|stepped,rank=2|3,size_class=ragged]
      - sub/alpha_crossed[layout=contiguous|offset|padded|transposed,rank=1|5,size_class=ragged]
      - sub/alpha_crossed[layout=contiguous|offset|permuted|transposed,other_layout=padded]
      - sub/alpha_crossed[layout=contiguous|padded,other_layout=expanded|expanded_last|permuted]
      - sub/alpha_crossed[layout=expanded|padded|transposed,other_layout=channels_last]
      - sub/alpha_crossed[other_layout=contiguous|expanded|stepped|transposed,rank=4]
      - sub/alpha_crossed[other_layout=offset,rank=5]
      - sub/alpha_crossed[other_layout=offset|stepped,rank=1,size_class=ragged]
      - sub/alpha_crossed[other_layout=padded|stepped|transposed,rank=1|2,size_class=ragged]
      - sub/alpha_crossed[other_layout=transposed,rank=2|4|5,size_class=ragged]
  - verdict: unsupported
    cases:
      - sub/alpha_follows_the_promoted_dtype|alpha_in_place|alpha_out|example|zero_alpha_still_multiplies
      - sub[alpha=-1|-2.5|-3|0|0.1|0.5|1.5+2j|16777217|1j|2|2.0|9007199254740993]
      - sub[form=broadcast_self|itself|scalar]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: dtype and the dtype of out differ; only in out_contradicts_dtype
    cases:
      - sum/out_contradicts_dtype
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - sum/crossed[dtype=uint8,size_class=empty|inner_ones|long_second|many_channels|ones|ragged|square|tiled|wide_rows|zero_dim]
      - sum/crossed[keepdim=true,rank=1,size_class=ragged]
      - sum/crossed[layout=contiguous,rank=3,size_class=wide_rows]
      - sum/crossed[layout=expanded,size_class=inner_ones]
      - sum/crossed[layout=expanded_last,size_class=long_second]
      - sum/crossed[layout=expanded_last|stepped,rank=3,size_class=long_second|tiled]
      - sum/crossed[layout=expanded|transposed,rank=5,size_class=square]
      - sum/crossed[layout=padded,size_class=many_channels]
      - sum/crossed[layout=permuted,rank=3,size_class=empty|ones]
      - sum/whole_crossed[dtype=uint8]
  - verdict: diverge
    kinds: [dtype]
    finding: only uint8
    cases:
      - sum/every_dtype[dim=-1|1,dtype=uint8]
      - sum/every_dtype[dtype=uint8,layout=contiguous]
      - sum/every_position_counts|integers_add_in_int64|long_slice|special_pairs|whole[dtype=uint8]
      - sum/slices_of_one[dtype=uint8,shape=3x1]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - sum/crossed[keepdim=true,layout=permuted,size_class=many_rows]
      - sum/crossed[layout=channels_last,rank=5,size_class=many_rows]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only uint8
    cases:
      - sum/every_dtype[dim=0,dtype=uint8,layout=transposed]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when rank is 0"
    cases:
      - sum/crossed[dtype=bfloat16|bool|complex64|float16|float32|float64|int16,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only in dtype_argument_with_nothing_to_combine, list_of_dims_of_a_scalar and slices_of_one"
    cases:
      - sum/dtype_argument_with_nothing_to_combine|slices_of_one[shape=()]
      - sum/list_of_dims_of_a_scalar
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation add has the wrong number of dimensions: Found N but expec; only in out_resized"
    cases:
      - sum/out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in out_resized"
    cases:
      - sum/out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sum/crossed[keepdim=false,layout=channels_last|permuted,size_class=many_channels|square|tiled]
      - sum/crossed[layout=channels_last,size_class=empty|inner_ones|many_channels|square]
      - sum/crossed[layout=permuted,rank=5]
      - sum/crossed[layout=permuted,size_class=all_large|many_channels|tiled]
      - sum/crossed[layout=transposed,rank=4,size_class=tiled]
      - sum/crossed[layout=transposed,rank=5,size_class=empty]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - sum/every_dtype[dim=0,dtype=bfloat16|bool|complex128|complex64|float16|float32|float64|int16|int32|int64|int8,layout=transposed]
      - sum/layouts[dim=-1|-2|0,layout=channels_last]
      - sum/layouts[dim=-1|-2|1,layout=permuted]
      - sum/layouts[dim=0|1,layout=transposed]
      - sum/several_dims_strided[dim=0x1,layout=transposed]
      - sum/several_dims_strided[dim=2x3,layout=permuted]
  - verdict: diverge
    kinds: [value]
    finding: with strided inputs; only bfloat16
    cases:
      - sum/crossed[size_class=long_first]
      - sum/whole_crossed[layout=channels_last,rank=5,size_class=many_rows]
  - verdict: diverge
    kinds: [value]
    finding: only in half_types_add_in_float32
    cases:
      - sum/half_types_add_in_float32[dim=0,shape=4096x3]
      - sum/half_types_add_in_float32[dim=0x1,shape=2x2048x3]
      - sum/half_types_add_in_float32[dim=0x1|null,dtype=bfloat16]
      - sum/half_types_add_in_float32[dtype=bfloat16,shape=4096|4096x3]
  - verdict: unsupported
    cases:
      - sym_is_contiguous/one_stride_changed[dense=channels_last|channels_last_3d|channels_last_3d_one_plane|channels_last_one_row]
      - sym_is_contiguous[format=channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - sym_storage_offset
  - verdict: unsupported
    cases:
      - sym_stride/crossed[layout=contiguous,size_class=empty]
      - sym_stride/dim_out_of_range[shape=0x3]
      - sym_stride/empty|one_dim_empty[layout=contiguous]
      - sym_stride[shape=0]
      - sym_stride[view=size_past_31_bits|size_past_32_bits|size_past_53_bits]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - tan/crossed[dtype=int32|int64]
      - tan/crossed[layout=expanded|offset|padded|stepped,size_class=empty|long_third]
      - tan/crossed[rank=5,size_class=long_last|long_third]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - tan/dtypes[dtype=bool|int32|int64,shape=()|0]
      - tan/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - tan/dtypes|special_values[dtype=int32|int64]
      - tan/special_values[dtype=bool|int32|int64|int8|uint8,values=precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - tan/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - tan/crossed[dtype=bool|int8|uint8,size_class=all_large|inner_ones|long_first|many_channels|many_rows|ones|ragged|square|tiled|wide_rows|zero_dim]
      - tan/crossed[layout=channels_last,size_class=ones]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - tan/dtypes[dtype=bool|int8|uint8,shape=1031|3x23|5]
      - tan/dtypes[dtype=int8|uint8,shape=()|1031|3x23|5]
      - tan/special_values[dtype=bool|int8|uint8,values=huge|units]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - tanh/crossed[dtype=bool|int32|int64|int8|uint8,size_class=all_large|empty|long_second|long_third|ones|zero_dim]
      - tanh/crossed[dtype=int32|int64]
      - tanh/crossed[layout=channels_last,rank=5,size_class=all_large|ragged]
      - tanh/crossed[layout=channels_last|expanded_last|stepped,size_class=all_large|empty]
      - tanh/crossed[layout=expanded|offset,rank=1,size_class=square]
      - tanh/crossed[layout=permuted|stepped,size_class=inner_ones]
  - verdict: diverge
    kinds: [dtype]
    finding: only bool, uint8, int8, int32 and int64
    cases:
      - tanh/dtypes[dtype=bool|int32|int64|int8|uint8,shape=0]
      - tanh/dtypes[dtype=int32|int64|int8,shape=()|0|5]
      - tanh/dtypes[dtype=int32|int64|int8|uint8,shape=0|5]
      - tanh/dtypes|special_values[dtype=int32|int64]
      - tanh/special_values[dtype=bool|int32|int64|int8|uint8,values=huge|precision|zeros]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - tanh/out_is_resized
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - tanh/crossed[dtype=bool|int8|uint8,size_class=long_first|many_channels|many_rows|ragged|tiled|wide_rows]
      - tanh/crossed[dtype=bool|uint8,size_class=inner_ones|long_first|many_channels|many_rows|ragged|square|tiled|wide_rows]
      - tanh/crossed[layout=expanded,rank=3|5,size_class=many_channels]
      - tanh/crossed[layout=expanded_last|permuted,size_class=long_first|ragged]
      - tanh/crossed[layout=padded,size_class=square]
      - tanh/crossed[rank=4,size_class=tiled]
      - tanh/crossed[rank=5,size_class=wide_rows]
      - tanh/crossed[size_class=long_first]
  - verdict: diverge
    kinds: [value, dtype]
    finding: only bool, uint8 and int8
    cases:
      - tanh/dtypes[dtype=bool,shape=()|1031|3x23|5]
      - tanh/dtypes[dtype=bool|int8|uint8,shape=1031|3x23]
      - tanh/dtypes[dtype=bool|uint8,shape=()|1031|3x23]
      - tanh/special_values[dtype=bool|int8|uint8,values=units]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the elements must be numbers; only in not_numbers
    cases:
      - tensor/not_numbers
  - verdict: diverge
    kinds: [dtype]
    cases:
      - tensor/dtype_follows_the_numbers[number=complex|nan|negative_zero|past_float32|real_complex|tenth|whole_float]
      - tensor/list_of_tensors[dtype=int32,other_dtype=complex64|float32]
      - tensor/no_elements[asked=null]
      - tensor/tensors_among_numbers[dtype=float16,number=0.5|2]
      - tensor/tensors_among_numbers[dtype=float16|int16,number=0.5]
      - tensor/widest_kind_decides[mix=complex_among_floats|complex_among_ints|float_among_bools|float_among_ints|int_among_floats|whole_float_among_ints]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "OverflowError: Python integer N out of bounds for T; only in negative_integers_wrap_to_uint8"
    cases:
      - tensor/negative_integers_wrap_to_uint8
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - tensor/copies_a_strided_tensor[layout=expanded,shape=2x3x4x5|3x4]
      - tensor/copies_with_options[device=cpu|null,layout=expanded]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - tensor/crossed[layout=expanded,rank=4,size_class=inner_ones|many_rows|square|wide_rows]
      - tensor/crossed[layout=expanded,size_class=inner_ones|many_channels|many_rows|ragged|wide_rows]
  - verdict: unsupported
    cases:
      - tensor/copies_with_options[device=meta]
      - tensor/on_meta|on_meta_with_inferred_dtype
  - verdict: unsupported
    cases:
      - topk
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with shapes N N; only in out_is_resized"
    cases:
      - trunc/out_is_resized
  - verdict: unsupported
    cases:
      - unsqueeze/in_place
  - verdict: unsupported
    cases:
      - upsample_bilinear2d
  - verdict: unsupported
    cases:
      - upsample_nearest2d
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the variance needs a floating or complex input; only in dim_integer_input and integer_input
    cases:
      - var/dim_integer_input|integer_input
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: out cannot take the result's dtype; only in dim_out_of_wrong_dtype
    cases:
      - var/dim_out_of_wrong_dtype
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N; only when rank is 0"
    cases:
      - var/crossed[dtype=bfloat16|complex128|complex64|float16,size_class=zero_dim]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "numpy.exceptions.AxisError: axis N is out of bounds for array of dimension N"
    cases:
      - var/dim_list_of_dims_of_a_scalar|list_of_dims_of_a_scalar
      - var/dim_slices_of_one|slices_of_one[shape=()]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: output parameter for reduction operation add has the wrong number of dimensions: Found N but expec; only in dim_out_resized"
    cases:
      - var/dim_out_resized[out_shape=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: N->(N,newaxis,; only in dim_out_resized"
    cases:
      - var/dim_out_resized[out_shape=0x2]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last and size_class is tiled, ragged, square, many_rows or many_channels
    cases:
      - var/crossed[layout=channels_last,size_class=many_channels|many_rows|tiled]
      - var/crossed[layout=channels_last|permuted,rank=4,size_class=many_rows|square|tiled]
      - var/crossed[layout=channels_last|permuted,size_class=many_rows]
      - var/crossed[layout=channels_last|transposed,size_class=tiled]
      - var/crossed[layout=permuted,size_class=many_rows|ragged|square]
      - var/crossed[layout=permuted|transposed,size_class=ragged]
  - verdict: diverge
    kinds: [stride]
    finding: only when permuted, transposed or channels_last
    cases:
      - var/dim_every_dtype[dim=0,dtype=complex128|complex64|float32|float64,layout=transposed]
      - var/dim_layouts|layouts[dim=-1|-2|0,layout=channels_last]
      - var/dim_layouts|layouts[dim=-1|-2|1,layout=permuted]
      - var/dim_layouts|layouts[dim=0|1,layout=transposed]
      - var/dim_several_dims_strided|several_dims_strided[dim=0x1,layout=transposed]
      - var/dim_several_dims_strided|several_dims_strided[dim=2x3,layout=permuted]
      - var/every_dtype[dim=0,dtype=bfloat16|complex128|complex64|float32|float64,layout=transposed]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16
    cases:
      - var/correction[correction=null,dim=1,dtype=bfloat16]
      - var/dim_every_dtype[dim=0|1,dtype=float16,layout=contiguous]
      - var/dim_every_dtype[dim=1,dtype=bfloat16|float16,layout=contiguous]
      - var/dim_every_dtype|every_dtype[dim=-1,dtype=float16,layout=transposed]
      - var/dim_every_position_counts|every_position_counts[dtype=bfloat16|float16,size=35]
      - var/every_dtype[dim=-1|1,dtype=bfloat16,layout=contiguous]
      - var/long[dtype=bfloat16,size=1025|257]
      - var/unbiased[dim=0x1,dtype=bfloat16,unbiased=true]
  - verdict: diverge
    kinds: [value]
    finding: only bfloat16
    cases:
      - var/crossed[layout=contiguous,rank=4,size_class=wide_rows]
      - var/crossed[layout=offset,size_class=long_second]
      - var/crossed[rank=5,size_class=all_large]
  - verdict: diverge
    kinds: [value]
    finding: in the last digits; only float16 and bfloat16, when size_class is tiled, square, many_rows or many_channels
    cases:
      - var/crossed[layout=offset,size_class=many_rows]
      - var/crossed[layout=padded,rank=2,size_class=square|tiled]
      - var/crossed[layout=permuted,size_class=many_channels]
      - var/crossed[layout=permuted|stepped,rank=3,size_class=many_channels]
  - verdict: diverge
    kinds: [value]
    cases:
      - var/dim_long|long[dtype=bfloat16,size=4099]
      - var/float16_squares_do_not_overflow
      - var/long[dtype=float16,size=66001]
      - var/small_spread_about_a_large_mean[dtype=bfloat16]
  - verdict: diverge
    kinds: [value, stride]
    finding: in the last digits; only when dim is 0 and transposed
    cases:
      - var/dim_every_dtype[dim=0,dtype=bfloat16|float16,layout=transposed]
      - var/every_dtype[dim=0,dtype=float16,layout=transposed]
  - verdict: unsupported
    cases:
      - var/out|out_of_wrong_dtype|out_resized
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: sizes other than -1 cannot be negative; only when size is -2x3
    cases:
      - view/negative_size[size=-2x3]
  - verdict: diverge
    kinds: [accepts_invalid]
    finding: the condition must be bool; only in condition_is_not_bool
    cases:
      - where/condition_is_not_bool
  - verdict: diverge
    kinds: [dtype]
    finding: only float16 and bfloat16, when form is int16
    cases:
      - where/crossed[dtype=bfloat16|float16,size_class=zero_dim]
      - where/crossed[layout=expanded,other_layout=expanded_last|stepped,size_class=ragged]
      - where/crossed[layout=permuted,rank=3,size_class=all_large|square]
      - where/crossed[other_layout=stepped,rank=1,size_class=ragged]
  - verdict: diverge
    kinds: [dtype]
    finding: all but float64 and complex128
    cases:
      - where/promotion[dtype=bfloat16|complex64|float16|float32,other_dtype=int32|int64]
      - where/promotion[dtype=bfloat16|float16,other_dtype=int16|int32|int64]
      - where/promotion[dtype=int16|int32|int64,other_dtype=bfloat16|float16]
      - where/promotion[dtype=int32|int64,other_dtype=bfloat16|complex64|float16|float32]
      - where/scalar[dtype=bool|int16|int32|int64|int8|uint8,scalar=-0.75]
      - where/scalar_self[dtype=bool|int32,scalar=-inf|0.1]
      - where/two_scalars[first=0.1]
      - where/two_scalars[second=nan]
      - where/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32,single=other|self]
      - where/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int32|int8|uint8,single=other|self,single_dtype=float32|int64]
      - where/zero_dim_promotion[dtype=bfloat16|complex64|float16|float32|int16|int8|uint8,single_dtype=int64]
  - verdict: diverge
    kinds: [dtype, stride]
    finding: only when condition_layout is transposed
    cases:
      - where/crossed[other_layout=transposed,rank=4,size_class=wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only when condition_layout is permuted, transposed or channels_last
    cases:
      - where/condition_layouts[condition_layout=channels_last|permuted|transposed]
  - verdict: diverge
    kinds: [stride]
    finding: only when condition_layout is expanded, permuted, transposed or channels_last
    cases:
      - where/crossed[dtype=float16,rank=5,size_class=tiled]
      - where/crossed[form=column,other_layout=channels_last,size_class=square|tiled]
      - where/crossed[layout=channels_last,rank=5,size_class=all_large|many_rows]
      - where/crossed[layout=channels_last|contiguous,other_layout=expanded_last,size_class=many_rows|ragged]
      - where/crossed[layout=channels_last|contiguous|expanded|expanded_last,rank=4,size_class=many_channels]
      - where/crossed[layout=channels_last|permuted,other_layout=expanded_last,size_class=many_rows|ragged]
      - where/crossed[layout=channels_last|transposed,other_layout=permuted,size_class=tiled]
      - where/crossed[layout=contiguous,rank=2,size_class=square]
      - where/crossed[layout=contiguous|transposed,other_layout=channels_last,size_class=many_rows]
      - where/crossed[layout=expanded|expanded_last,rank=4|5,size_class=many_channels]
      - where/crossed[layout=expanded|expanded_last|padded,rank=3|4,size_class=all_large|many_rows]
      - where/crossed[layout=expanded|permuted|stepped,rank=5,size_class=square]
      - where/crossed[layout=offset|padded,other_layout=offset,size_class=many_rows]
      - where/crossed[layout=offset|padded,other_layout=offset|padded,rank=4]
      - where/crossed[layout=offset|transposed,size_class=ragged]
      - where/crossed[layout=padded,rank=5,size_class=ragged]
      - where/crossed[layout=padded|permuted,other_layout=expanded,size_class=ragged]
      - where/crossed[layout=permuted,other_layout=channels_last|stepped,size_class=tiled]
      - where/crossed[layout=stepped,other_layout=contiguous,size_class=many_channels]
      - where/crossed[layout=stepped,other_layout=offset|transposed,size_class=square]
      - where/crossed[layout=transposed,other_layout=channels_last|permuted]
      - where/crossed[other_layout=channels_last,rank=4,size_class=square]
      - where/crossed[other_layout=contiguous|expanded_last,rank=4,size_class=many_rows|ragged|tiled]
      - where/crossed[other_layout=offset|transposed,rank=5,size_class=many_channels|square]
      - where/crossed[other_layout=padded,rank=5,size_class=ragged]
      - where/crossed[other_layout=stepped,size_class=all_large|tiled]
      - where/crossed[other_layout=stepped|transposed,rank=3|5,size_class=all_large|many_channels|wide_rows]
      - where/crossed[rank=5,size_class=all_large]
  - verdict: unsupported
    cases:
      - where/crossed_out
  - verdict: unsupported
    cases:
      - where/out|out_after_promotion|out_cannot_hold_the_result|out_has_the_broadcast_shape|out_is_an_input
  - verdict: diverge
    kinds: [dtype]
    cases:
      - zeros/block_edges|example|fresh_memory_at_any_size|options_given_as_none|options_left_out
      - zeros[size=0x2147483649|33x33|4294967299x0|64]
  - verdict: unsupported
    cases:
      - zeros/long_out
      - zeros/on_meta|on_meta_with_inferred_dtype|out_is_overwritten|out_loses_its_elements|out_overlaps_itself|out_starts_empty|out_with_negative_size
      - zeros[before=1x2x3|3x2|6|larger|longer|smaller]
      - zeros[layout=channels_last|offset|padded|permuted|stepped|transposed]
      - zeros[size=2x0|2x3x4x5|3x65537x65537|4294967299|67]
  - verdict: diverge
    kinds: [stride]
    finding: only when expanded
    cases:
      - zeros_like/crossed[layout=expanded,rank=2|3]
      - zeros_like/crossed[layout=expanded,rank=5,size_class=inner_ones]
      - zeros_like/crossed[layout=expanded,size_class=many_channels|tiled]
      - zeros_like/crossed[memory_format=null,rank=2,size_class=tiled|wide_rows]
  - verdict: diverge
    kinds: [stride]
    finding: only in dtype_is_kept_in_any_layout, order_is_kept_when_gaps_are_dropped and overlap_is_dropped
    cases:
      - zeros_like/dtype_is_kept_in_any_layout[layout=expanded]
      - zeros_like[view=expanded_transposed|middle|rows]
  - verdict: unsupported
    cases:
      - zeros_like/channels_last_with_short_dims|on_meta|on_meta_with_inferred_dtype|out_at_any_length|out_is_overwritten|out_is_resized|out_is_self|out_is_strided|out_keeps_its_own_dtype|out_keeps_its_own_strides|out_starts_empty
      - zeros_like[device=meta]
      - zeros_like[format=2d|3d|channels_last|channels_last_3d]
  - verdict: unsupported
    cases:
      - zeros_like/crossed[memory_format=channels_last]
      - zeros_like/crossed[rank=4,size_class=all_large|long_second|ragged|wide_rows]
