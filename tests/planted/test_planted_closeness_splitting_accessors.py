"""The specs catch a realistic bug along each way in which ports go wrong, in each family."""

import math

import pytest
import torch
from planting import Bugs

BUGS = Bugs(__file__)
plant = BUGS.plant


@plant("allclose", "value", "allclose/rounded_threshold")
def dtypes_tolerance_is_a_c_float(real, self, other, rtol=1e-5, atol=1e-8):
    return real(self, other, *torch.tensor([rtol, atol]).tolist())


@plant("allclose", "value", "allclose/same_tensor")
def values_a_tensor_is_close_to_itself(real, self, other, **flags):
    return self is other or real(self, other, **flags)


@plant("allclose", "value", "allclose/around_vector_widths")
def shapes_tail_after_the_vectors_is_skipped(real, self, other):
    end = len(self) // 16 * 16 or len(self)
    return real(self[:end], other[:end])


@plant("allclose", "mutation", "allclose/opposite_signs")
def effects_abs_is_taken_in_place(real, self, other, *tolerances):
    answer = real(self, other, *tolerances)
    other.copy_(other.abs())
    return answer


@plant("isclose", "value", "isclose/layouts")
def layouts_other_is_read_with_the_strides_of_self(real, self, other):
    if other.is_contiguous() and self.is_contiguous(memory_format=torch.channels_last):
        other = other.as_strided(self.shape, self.stride())
    return real(self, other)


@plant("isclose", "value", "isclose/rtol_scales_other")
def arguments_rtol_scales_self(real, self, other, *tolerances):
    return real(other, self, *tolerances)


@plant("isclose", "accepts_invalid", "isclose/mixed_dtypes")
def dtypes_are_promoted(real, self, other):
    dtype = torch.promote_types(self.dtype, other.dtype)
    return real(self.to(dtype), other.to(dtype))


@plant("isclose", "shape", "isclose/ranks")
def shapes_result_has_at_least_one_dim(real, self, other):
    return torch.atleast_1d(real(self, other))


@plant("chunk", "count", "chunk/empty_dim")
def shapes_empty_dim_gives_one_piece(real, self, chunks, dim=0):
    return real(self, chunks if self.shape[dim] else 1, dim)


@plant("chunk", "shape", "chunk/every_count")
def arguments_shortfall_is_spread(real, self, chunks):
    return self.tensor_split(len(real(self, chunks)))


@plant("chunk", "alias", "chunk/layouts")
def effects_pieces_are_made_contiguous(real, self, chunks, dim=0):
    return [piece.contiguous() for piece in real(self, chunks, dim)]


@plant("chunk", "rejects_valid", "chunk/more_chunks_than_elements")
def arguments_no_more_chunks_than_elements(real, self, chunks, dim=0):
    if chunks > self.shape[dim]:
        raise ValueError("too many chunks")
    return real(self, chunks, dim)


@plant("split", "stride", "split/layouts")
def layouts_offset_of_the_source_is_lost(real, self, size, dim=0):
    return real(self.as_strided(self.shape, self.stride(), 0), size, dim)


@plant("split", "signed_zero", "split/special_values")
def values_are_copied_by_adding_zero(real, self, size):
    return [piece + 0 for piece in real(self, size)]


@plant("split", "count", "split/one_left_over_of_a_huge_dim")
def shapes_pieces_are_counted_in_floats(real, self, size, dim):
    return real(self, size, dim)[: math.ceil(self.shape[dim] / size)]


@plant("split_with_sizes", "dtype", "split_with_sizes/empty_pieces_keep_their_dtype")
def dtypes_empty_piece_has_the_default_dtype(real, self, sizes):
    return [piece if piece.numel() else torch.empty(piece.shape) for piece in real(self, sizes)]


@plant("split_with_sizes", "accepts_invalid", "split_with_sizes/negative_size")
def arguments_minus_one_is_the_rest(real, self, sizes):
    return real(self, [len(self) - sum(sizes) - 1 if size == -1 else size for size in sizes])


@plant("sym_stride", "value", "sym_stride/dtypes")
def dtypes_complex_counts_twice(real, self):
    return [step * (2 if self.is_complex() else 1) for step in real(self)]


@plant("sym_numel", "value")
def values_count_is_an_int32(real, self):
    return (real(self) + 2**31) % 2**32 - 2**31


@plant("dim", "value")
def shapes_rank_is_at_least_one(real, self):
    return max(real(self), 1)


@plant("stride", "value", "stride/layouts")
def layouts_strides_follow_from_the_sizes(real, self):
    return real(self.contiguous())


@plant("is_contiguous", "value", "is_contiguous/examples")
def layouts_size_one_dims_count(real, self):
    return self.stride() == torch.empty(self.shape).stride()


@plant("sym_storage_offset", "value", "sym_storage_offset/dtypes")
def dtypes_offset_is_in_bytes(real, self):
    return real(self) * self.element_size()


@plant("sym_size", "accepts_invalid", "sym_size/dim_out_of_range")
def arguments_dim_wraps_around(real, self, dim):
    return real(self, dim % self.dim())


@plant("size", "mutation", "size/layouts")
def effects_input_is_made_contiguous(real, self):
    self.set_(self.contiguous())
    return real(self)


@pytest.mark.parametrize("bug", BUGS, ids=str)
def test_is_caught(bug, module_workspace):
    assert BUGS.cases_that_catch(bug, module_workspace)
