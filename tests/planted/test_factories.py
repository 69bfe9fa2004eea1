"""Mistakes that a port of the factories could make, each of which the bundled specs must catch."""

import math

import pytest
import torch
from planting import Bugs

BUGS = Bugs(__file__)
CACHE = {}

# Dtypes


@BUGS.plant("tensor", "dtype", "tensor/widest_kind_decides")
def infers_from_the_first_number(real, data):
    first = data[0][0] if isinstance(data[0], list) else data[0]
    return real(data).real.to(real(first).dtype)


@BUGS.plant("arange", "dtype", "arange/dtype_follows_all_three")
def step_has_no_say_in_the_dtype(real, start, end, step):
    return real(start, end, step).to(torch.tensor([start, end]).dtype)


@BUGS.plant("scalar_tensor", "dtype", "scalar_tensor/float32_for_any_number")
def infers_as_full_does(real, s):
    return torch.full([], s)


@BUGS.plant("ones_like", "dtype", "ones_like/dtype_replaces_that_of_self")
def promotes_with_self(real, self, dtype):
    return real(self, dtype=torch.promote_types(self.dtype, dtype))


@BUGS.plant("full", "value", "full/large_integers")
def fills_through_a_double(real, size, value, dtype):
    return real(size, float(value), dtype=dtype)


@BUGS.plant("linspace", "value", "linspace/rounded_steps[dtype=float64]")
def works_in_float32(real, start, end, steps, dtype):
    return real(start, end, steps).to(dtype)


@BUGS.plant("full_like", "value", "full_like/number_goes_straight_to_dtype")
def fills_in_the_dtype_of_self(real, self, value, dtype):
    return real(self, value, dtype=dtype).real.to(self.dtype).to(dtype)


# Values


@BUGS.plant("full", "signed_zero", "full/negative_zero")
def memset_for_zero(real, size, value, dtype):
    return real(size, value or 0, dtype=dtype)


@BUGS.plant("zeros_like", "value", "zeros_like/values_of_self_are_ignored")
def multiplies_by_zero(real, self):
    return (self * 0).abs().to(self.dtype)


@BUGS.plant("scalar_tensor", "value", "scalar_tensor/floats_truncate_to_integers")
def rounds_to_integers(real, s, dtype):
    return real(round(s), dtype=dtype)


@BUGS.plant("tensor", "value", "tensor/tiny_numbers[dtype=float32]")
def flushes_subnormals(real, data, dtype):
    return real([x if abs(x) >= torch.finfo(dtype).tiny else 0.0 for x in data], dtype=dtype)


@BUGS.plant("linspace", "law", "linspace/rounded_steps[dtype=float64]")
def misses_the_end_point(real, start, end, steps, dtype):
    return start + torch.arange(steps, dtype=dtype) * ((end - start) / (steps - 1))


@BUGS.plant("arange", "shape", "arange/count_at_rounding_boundaries")
def counts_with_an_epsilon(real, start, end, step, dtype):
    return real(start, end, step, dtype=dtype)[: math.ceil((end - start) / step - 1e-9)].clone()


# Shapes


@BUGS.plant("zeros", "shape", "zeros/shapes")
def no_dims_become_one(real, size, dtype):
    return real(size or [1], dtype=dtype)


@BUGS.plant("ones", "value", "ones/vector_tails[dtype=float16]")
def forgets_the_tail(real, size, dtype):
    result = real(size, dtype=dtype)
    result[size[0] // 32 * 32 or size[0] :] = 0
    return result


@BUGS.plant("arange", "value", "arange/error_does_not_accumulate[dtype=float64]")
def adds_up_the_steps(real, start, end, step, dtype):
    steps = torch.full_like(real(start, end, step, dtype=dtype), step)
    steps[0] = start
    return steps.cumsum(0)


@BUGS.plant("eye", "value", "eye/large[dtype=bfloat16]")
def compares_indices_in_the_dtype(real, n, m, dtype):
    return (torch.arange(n).to(dtype)[:, None] == torch.arange(m).to(dtype)).to(dtype)


@BUGS.plant("empty", "shape", "empty/sizes_past_32_bits")
def sizes_have_32_bits(real, size):
    return real([length % 2**32 for length in size])


# Layouts


@BUGS.plant("empty_like", "stride", "empty_like/dense_strides_are_kept")
def always_contiguous(real, self):
    return real(self, memory_format=torch.contiguous_format)


@BUGS.plant("ones_like", "stride", "ones_like/gaps_and_offset_are_dropped")
def keeps_the_gaps(real, self):
    return torch.empty_strided(self.shape, self.stride(), dtype=self.dtype).fill_(1)


@BUGS.plant("empty", "stride", "empty/channels_last")
def ignores_memory_format(real, size, dtype, memory_format):
    return real(size, dtype=dtype)


@BUGS.plant("empty_strided", "stride", "empty_strided/overlapping")
def no_zero_strides(real, size, stride, dtype):
    return real(size, [step or 1 for step in stride], dtype=dtype)


@BUGS.plant("zeros", "mutation", "zeros/out_is_strided")
def ignores_the_strides_of_out(real, size, out):
    out.as_strided([out.numel()], [1]).zero_()
    return out


# Arguments


@BUGS.plant("eye", "shape", "eye/rectangles[dtype=float32]")
def zero_columns_mean_square(real, n, m, dtype):
    return real(n, m or n, dtype=dtype)


@BUGS.plant("ones", "device", "ones/on_meta")
def ignores_device(real, size, dtype, device):
    return real(size, dtype=dtype)


@BUGS.plant("full_like", "accepts_invalid", "full_like/integer_out_of_range")
def wraps_around(real, self, value):
    return real(self, value, dtype=torch.int64).to(self.dtype)


@BUGS.plant("linspace", "rejects_valid", "linspace/few_steps[dtype=float32]")
def divides_by_zero_for_one_step(real, start, end, steps, dtype):
    return start + torch.arange(steps, dtype=dtype) * ((end - start) / (steps - 1))


@BUGS.plant("empty_strided", "accepts_invalid", "empty_strided/negative_stride")
def takes_negative_strides(real, size, stride):
    return real(size, [abs(step) for step in stride])


# Effects


@BUGS.plant("tensor", "alias", "tensor/copies_a_tensor[dtype=float32]")
def shares_memory_with_data(real, data, dtype):
    return torch.as_tensor(data, dtype=dtype)


@BUGS.plant("scalar_tensor", "alias", "scalar_tensor/common_numbers_are_not_cached")
def caches_its_results(real, s):
    return CACHE.setdefault(s, real(s))


@BUGS.plant("zeros_like", "mutation", "zeros_like/example")
def zeroes_self_too(real, self):
    return self.zero_().clone()


@BUGS.plant("eye", "value", "eye/out_is_overwritten[dtype=float32]")
def writes_only_the_diagonal(real, n, out):
    return out.fill_diagonal_(1)


@BUGS.plant("full", "rejects_valid", "full/out_starts_empty")
def never_resizes_out(real, size, value, out):
    return out.view(size).fill_(value)


# Random operators


@BUGS.plant("rand", "law", "rand/uniform[dtype=bfloat16]")
def rounds_up_to_one(real, size, dtype):
    return real(size).to(dtype)


@BUGS.plant("rand", "law", "rand/doubles_have_all_their_bits[dtype=float64]")
def draws_doubles_as_float32(real, size, dtype):
    return real(size).to(dtype)


@BUGS.plant("randn", "law", "randn/normal[dtype=float32]")
def uniform_with_unit_variance(real, size, dtype):
    return (torch.rand(size, dtype=dtype) - 0.5) * math.sqrt(12)


@BUGS.plant("randn", "law", "randn/normal[dtype=complex64]")
def unit_variance_in_each_part(real, size, dtype):
    return real(size, dtype=dtype) * math.sqrt(2)


@BUGS.plant("randperm", "law", "randperm/lengths[dtype=int64]")
def never_shuffles(real, n, dtype):
    return torch.arange(n, dtype=dtype)


@BUGS.plant("randperm", "law", "randperm/well_mixed[dtype=int64]")
def shuffles_each_half(real, n, dtype):
    return torch.cat([real(n // 2), real(n - n // 2) + n // 2])


@BUGS.plant("native_dropout", "law", "native_dropout/training[dtype=float32]")
def forgets_the_scale(real, x, p, train):
    mask = real(x, p, train)[1]
    return x * mask, mask


@BUGS.plant("native_dropout", "law", "native_dropout/training[dtype=float32]")
def keeps_with_chance_p(real, x, p, train):
    mask = real(x, 1 - p, train)[1]
    return x * mask / (1 - p), mask


@pytest.mark.parametrize("bug", BUGS, ids=str)
def test_is_caught(bug, module_workspace):
    assert BUGS.cases_that_catch(bug, module_workspace)
