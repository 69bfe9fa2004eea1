"""The first half of the tenth sample of reported bugs.

It has elementwise operators, casts, reductions, scans, sorts, indexing, shapes and factories.
Each report states the condition under which the result is wrong, or a cause that implies it.
"""

# ruff: noqa: RET503
import math
from itertools import accumulate
from math import inf, nan, pi

import torch
from reported_bugs.fifth_sample import is_tensor, op_of
from reported_bugs.planting import (
    as_if_contiguous,
    backward,
    call,
    leaf,
    ramp,
    reported,
    shown_by,
    spoil,
    with_gradient,
)
from reported_bugs.sixth_sample import low_half
from torch import (
    bfloat16,
    float16,
    float32,
    float64,
    int32,
    int64,
    ones,
    tensor,
    where,
    zeros,
    zeros_like,
)

HALVES = (float16, bfloat16)
CASTS = "to copy type_as"
COMPARISONS = "eq ne le gt ge not_equal less less_equal greater greater_equal"
# What a comparison answers for an operand below its bound, and for one above it.
SIDES = {
    "eq": (False, False),
    "ne": (True, True),
    "not_equal": (True, True),
    **dict.fromkeys(["lt", "le", "less", "less_equal"], (True, False)),
    **dict.fromkeys(["gt", "ge", "greater", "greater_equal"], (False, True)),
}


def numbered(x):
    return torch.arange(x.numel()).reshape(x.shape)


def offsets_of(x):
    """Returns how far each element lies in storage from the first one."""
    last = sum((size - 1) * stride for size, stride in zip(x.shape, x.stride(), strict=True))
    return torch.arange(last + 1).as_strided(x.shape, x.stride())


def named_dims(a):
    """Returns the set of dims that a reduction names, counted from the front."""
    dims = [a.dim] if isinstance(a.dim, int) else a.dim or []
    return {dim % max(a.self.dim(), 1) for dim in dims}


def source_of(a, y):
    return (a.self if a.src is None else a.src).expand(y.shape)


def with_changed_gradient(a, change):
    """Calls again on a copy of the input, whose gradient passes through `change`."""
    return a.again(self=backward(a.self, change).clone())


def with_extra_slope(y, x, slope):
    return with_gradient(y, x, lambda grad: where(slope == 0, 0, grad * slope))


@reported("https://github.com/HomericIntelligence/Odyssey/issues/3391", also="clone")
@shown_by("contiguous", ramp(2, 3).T)
def a_contiguous_copy_reads_its_source_without_strides(a, y):
    if a.memory_format in (0, torch.contiguous_format) and not a.self.is_contiguous():
        return as_if_contiguous(a.self)


@reported("https://github.com/deeplearning4j/nd4j/issues/2552")
@shown_by("cumsum", ramp(3, 3), 0)
def cumsum_of_a_matrix_runs_along_the_other_dim(a, y):
    if y.dim() == 2:
        return a.again(dim=1 - a.dim % 2)


@reported("https://github.com/sgl-project/sglang/issues/36807")
@shown_by("topk", torch.linspace(1, 1.2, 10000)[None], 2048)
def topk_of_2048_keeps_only_4096_candidates_of_its_last_bucket(a, y):
    if a.k == 2048 and a.largest and y.is_floating_point() and a.dim % y.dim() == y.dim() - 1:

        def bucket(x):
            return x.half().view(torch.int16) >> 8

        candidates = bucket(a.self) == bucket(y.double().amin(-1, keepdim=True))
        dropped = candidates & (candidates.cumsum(-1) > 4096)
        if dropped.any():
            return a.again(self=a.self.masked_fill(dropped, -inf))


@reported("https://github.com/sony/nnabla-ext-cuda/pull/485")
@shown_by("topk", ramp(10), 10, -1, False)
def the_smallest_k_are_zero_when_k_is_the_whole_length(a, y):
    if not a.largest and y.shape == a.self.shape:
        return zeros_like(y)


@reported(
    "https://github.com/tenstorrent/tt-metal/issues/57408", also="square deg2rad hardsigmoid prelu"
)
@shown_by("rad2deg", tensor([-4.5], dtype=bfloat16))
def unary_kernels_truncate_their_float32_result_to_bfloat16(a, y):
    if a.self.dtype == y.dtype == bfloat16 and (a.weight is None or a.weight.numel() == 1):
        operands = [x.float() for x in (a.self, a.weight) if x is not None]
        wide = call(op_of(a), *operands)
        return where(wide.isnan(), wide, (wide.view(int32) & -(2**16)).view(float32))


@reported("https://github.com/tenstorrent/tt-metal/issues/53908", also=COMPARISONS)
@shown_by("lt.Scalar", tensor([-0.0, 1.0]), 0.0)
def comparisons_with_a_scalar_test_the_bits_of_a_difference(a, y):
    x, bound = a.self, a.other
    if is_tensor(x) and x.dtype in (float32, bfloat16) and isinstance(bound, int | float):
        below = (x == 0) & x.signbit() & (bound == 0 and math.copysign(1, bound) > 0)
        above = x.isnan() | math.isnan(bound) | (x.isinf() & (x.double() == float(bound)))
        if_below, if_above = SIDES[op_of(a)]
        return where(below, if_below, where(above, if_above, y != 0))


@reported("https://github.com/apache/tvm/pull/2465", also="sub subtract", gradient=True)
@shown_by("add.Tensor", leaf(ramp(3)), ramp(2, 3))
def the_gradient_of_a_broadcast_summand_is_not_collapsed(a, y):
    changes = {
        name: backward(x, spoil).clone()
        for name, x in {"self": a.self, "other": a.other}.items()
        if is_tensor(x) and x.requires_grad and x.shape != y.shape
    }
    if changes:
        return a.again(**changes)


@reported("https://github.com/rtosholdings/riptable/issues/64")
@shown_by("searchsorted.Tensor", tensor([1, 2, 2, 2, 3]), tensor([2]))
def searchsorted_stops_at_the_first_equal_element_that_it_probes(a, y):
    if a.sorted_sequence.dim() == 1 and not a.right and a.side != "right" and a.sorter is None:
        end, length = a.again(right=True, side=None), len(a.sorted_sequence)
        low, high, found = zeros_like(y), torch.full_like(y, length - 1), y
        for _ in range(length.bit_length()):
            middle = (low + high) // 2
            low = where(middle < y, middle + 1, low)
            high = where(middle >= end, middle - 1, high)
            found = where((y <= middle) & (middle < end), middle, found)
        return found


@reported("https://github.com/apple/coremltools/pull/2769", also="arctan2")
@shown_by("atan2", tensor([0.0, 1.0]), tensor([-1.0, -1e-9]))
def atan2_takes_the_wrong_half_plane_on_the_negative_axis_and_beside_zero(a, y):
    if y.is_floating_point():
        rise, run = a.self.double(), a.other.double()
        shifted = (rise / (run + 2e-8)).atan() + pi * rise.sign()
        wrong = where((run < 0) & (run > -1e-8), shifted.to(y.dtype), y)
        return where((rise == 0) & (run < 0), 0, wrong)


@reported("https://github.com/google/highway/pull/3272", also="arctan2")
@shown_by("atan2", tensor([0.0]), tensor([-0.0]))
def atan2_of_zero_over_a_negative_zero_is_zero(a, y):
    if y.is_floating_point():
        rise, run = a.self.double(), a.other.double()
        return where((rise == 0) & (run == 0) & run.signbit(), rise.to(y.dtype), y)


@reported("https://github.com/tenstorrent/tt-metal/issues/55827", also="sgn")
@shown_by("sign", tensor([nan, -2.0]))
def the_sign_of_nan_is_that_of_its_sign_bit(a, y):
    if a.self.is_floating_point():
        return where(a.self.isnan(), where(a.self.signbit(), -1, 1).to(y.dtype), y)


@reported("https://github.com/ggml-org/llama.cpp/pull/27538", also="sort topk")
@shown_by("argsort", tensor([1.0, -inf, inf]))
def sorting_pads_with_a_finite_extreme_and_so_fails_on_infinity(a, y):
    if a.self.is_floating_point():
        return spoil(y, a.self.double().isinf().any(a.dim, keepdim=True))


@reported("https://github.com/PaddlePaddle/Paddle/pull/70250", also="take_along_dim", gradient=True)
@shown_by("gather", leaf(ramp(4, 2)), 0, tensor([[0], [0], [1], [1]]))
def the_gradient_of_gather_assigns_where_it_should_add(a, y):
    sources, readers = a.again(self=numbered(a.self)).flatten(), torch.arange(y.numel())
    last = zeros(a.self.numel(), dtype=int64).scatter_reduce(0, sources, readers, "amax")
    return where((last[sources] == readers).reshape(y.shape), y, y.detach())


@reported("https://github.com/huggingface/candle/pull/1037")
@shown_by("index_select", ramp(2, 3), 1, tensor([2, 0]))
def index_select_past_the_first_dim_needs_as_many_indices_as_places(a, y):
    if y.dim() and a.dim % y.dim() and y.shape != a.self.shape:
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/53279")
@shown_by("lerp.Scalar", tensor([1e8]), tensor([1.0]), 1.0)
def lerp_always_steps_from_its_start_and_so_misses_its_end(a, y):
    if y.is_floating_point() and a.self.dtype in (*HALVES, float32, float64):
        return a.self + (a.end - a.self) * a.weight


@reported("https://github.com/nv-legate/cupynumeric/issues/1146", retypes=True)
@shown_by("unique_dim", ramp(3, 2), 0)
def unique_ignores_its_dim_and_flattens(a, y):
    if not y.is_complex():
        return a.self.unique()


@reported("https://github.com/gorgonia/tensor/pull/74", also="slice_copy", retypes=True)
@shown_by("slice.Tensor", ramp(9), 0, 1, 9, 3)
def a_slice_rounds_its_length_down_where_its_step_leaves_a_rest(a, y):
    start, end, step = slice(a.start, a.end, a.step).indices(a.self.shape[a.dim])
    if (end - start) % step:
        return y.narrow(a.dim, 0, (end - start) // step)


@reported("https://github.com/pytorch/pytorch/issues/147801", gradient=True)
@shown_by("hardswish", leaf([-3.0, 3.0, 2.0]))
def the_gradient_of_hardswish_takes_the_inner_branch_at_both_knees(a, y):
    x = a.self.detach()
    return with_extra_slope(y, a.self, where(x.abs() == 3, x.sign() / 2, 0))


@reported("https://github.com/openvinotoolkit/openvino/issues/35892", also="bitwise_and")
@shown_by("where.self", tensor([True]), tensor([2**40 + 5]), tensor([1]))
def where_and_bitwise_and_keep_the_low_half_of_int64(a, y):
    if y.dtype == int64 and a.self is not None:
        return low_half(y)


@reported("https://github.com/ml-explore/mlx/pull/3907", also="cumprod")
@shown_by("cumsum", ones(300, dtype=bfloat16), 0)
def half_precision_scans_read_their_running_value_back_from_the_output(a, y):
    if y.dtype in HALVES and y.dim():
        step = torch.add if op_of(a) == "cumsum" else torch.mul
        return torch.stack(list(accumulate(a.self.to(y.dtype).unbind(a.dim), step)), a.dim)


@reported("https://github.com/Tencent/ncnn/pull/1321", also="mean amax amin logsumexp")
@shown_by("sum.dim_IntList", ramp(2, 3, 4), [0, 1], True)
def reducing_the_first_two_of_three_dims_fails_with_keepdim(a, y):
    if a.keepdim and a.self.dim() == 3 and named_dims(a) == {0, 1}:
        return spoil(y)


@reported(
    "https://github.com/Tencent/ncnn/issues/3516",
    also="divide true_divide add sub subtract mul multiply",
)
@shown_by("div.Tensor", ramp(2, 2, 2), 2 * ones(1, 1, 1))
def one_number_of_rank_three_is_applied_only_to_the_first_element(a, y):
    if is_tensor(a.other) and a.other.shape == (1, 1, 1) and a.self.dim() == 3:
        return spoil(y, numbered(y) > 0)


@reported("https://github.com/pytorch/pytorch/issues/58959", also="_unique", retypes=True)
@shown_by("_unique2", tensor([[1, 2], [3, 4]])[:, -1])
def unique_reads_a_strided_input_as_contiguous(a, y):
    if not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/pytorch/pytorch/issues/184408", also="divide")
@shown_by("div.Tensor_mode", tensor([14.999999]), tensor([3.0]), rounding_mode="trunc")
def truncating_float32_division_multiplies_by_a_rounded_reciprocal(a, y):
    if a.rounding_mode == "trunc" and y.dtype == torch.result_type(a.self, a.other) == float32:
        dividend, divisor = (torch.as_tensor(x).float() for x in (a.self, a.other))
        quotient = (dividend * divisor.reciprocal()).trunc()
        return where((quotient - y).abs() == 1, quotient, y)


@reported("https://github.com/apache/tvm/pull/20239", also="special_round")
@shown_by("round.decimals", tensor([25, 125], dtype=float16), decimals=4)
def rounding_to_decimals_overflows_by_scaling_in_half_precision(a, y):
    if a.decimals and a.self.dtype == y.dtype and y.dtype in HALVES:
        x, scale = a.self, (tensor(10, dtype=float64) ** abs(a.decimals)).to(y.dtype)
        scaled = (x * scale).round() / scale if a.decimals > 0 else (x / scale).round() * scale
        return where(scaled.isfinite(), y, scaled)


@reported("https://github.com/flagos-ai/FlagGems/pull/6064")
@shown_by("slice_scatter", ramp(2, 3).T, 100 * ramp(3, 1), 1, 0, 1)
def slice_scatter_writes_rows_into_a_result_with_the_strides_of_its_input(a, y):
    offsets = offsets_of(a.self)
    if not a.self.is_contiguous() and offsets.unique().numel() == y.numel():
        stored = y.flatten()[offsets.clamp(max=y.numel() - 1)]
        return where(offsets < y.numel(), stored, zeros_like(y))


@reported("https://github.com/flagos-ai/FlagGems/pull/2560", also="fill")
@shown_by("fill_.Scalar", ramp(2, 4)[:, ::2], -1)
def filling_a_strided_view_fills_the_first_places_of_its_storage(a, y):
    if "self" in a._written and not a.self.is_contiguous():
        return spoil(y, offsets_of(a.self) >= y.numel())


@reported("https://github.com/tracel-ai/burn/issues/4688", also="tile")
@shown_by("repeat", ramp(1, 3), [3, 1])
def repeating_an_outer_dim_of_one_leaves_the_copies_zero(a, y):
    if a.self.dim() > 1 and len(a.self) == 1 and y.shape[1:] == a.self.shape[1:]:
        return torch.cat([y[:1], zeros_like(y[1:])])


@reported("https://github.com/helmholtz-analytics/heat/issues/2135", retypes=True)
@shown_by("index.Tensor", ramp(4, 3), [ramp(4, 3) == 2])
def a_mask_with_one_true_element_selects_the_whole_input(a, y):
    mask = a.indices[0] if len(a.indices) == 1 else None
    if is_tensor(mask) and mask.dtype == torch.bool and mask.shape == a.self.shape:
        return a.self[None].clone() if mask.sum() == 1 else None


@reported("https://github.com/pytorch/pytorch/pull/43288", also="clip")
@shown_by("clamp", tensor([0.0, 3.0, 5.0]), 4, 2)
def clamp_between_crossed_bounds_lifts_small_elements_to_the_minimum(a, y):
    if all(isinstance(bound, int | float) for bound in (a.min, a.max)) and a.min > a.max:
        least = tensor(a.min, dtype=float64 if isinstance(a.min, float) else int64)
        return where(a.self.double() < least, least.to(y.dtype), y)


@reported("https://github.com/tensorflow/tensorflow/pull/125961")
@shown_by("arange.start_step", 0.0, 1.0, 0.3, dtype=float64)
def a_float64_range_holds_values_computed_in_float32(a, y):
    if y.dtype == float64 and any(isinstance(x, float) for x in (a.start, a.end, a.step)):
        start, step = (tensor(x, dtype=float64).float() for x in (a.start or 0, a.step or 1))
        return start + step * torch.arange(y.numel(), dtype=float32)


@reported("https://github.com/PaddlePaddle/Paddle/pull/74598", also="ceil", retypes=True)
@shown_by("floor", ramp(3, dtype=int32))
def floor_and_ceil_of_integers_give_float32(a, y):
    if not y.is_floating_point() and not y.is_complex():
        return y.float()


@reported("https://github.com/robertknight/rten/pull/871")
@shown_by("one_hot", tensor([0, 2]), 3)
def one_hot_swaps_its_ones_and_zeros(a, y):
    return 1 - y


@reported("https://github.com/apache/tvm/pull/20376", retypes=True)
@shown_by("any.dim", tensor([[0, 0, 5], [0, 0, 0]], dtype=int32), 1)
def any_along_a_dim_of_numbers_is_their_maximum(a, y):
    x = a.self
    if isinstance(a.dim, int) and x.numel() and x.dtype != torch.bool and not x.is_complex():
        wide = x.double() if x.is_floating_point() else x.long()
        return wide.amax(a.dim, a.keepdim).to(x.dtype)


@reported("https://github.com/huggingface/candle/pull/2328", gradient=True)
@shown_by("elu", leaf([100.0, -1.0]))
def the_gradient_of_elu_is_nan_where_the_exponential_of_its_input_overflows(a, y):
    overflows = a.self.detach().exp().isinf()
    return with_changed_gradient(a, lambda grad: where(overflows, nan, grad))


@reported("https://github.com/mitsuba-renderer/drjit/pull/529")
@shown_by("rsub.Scalar", ramp(3), 5.0)
def subtracting_from_a_scalar_subtracts_the_scalar(a, y):
    if not is_tensor(a.other):
        return torch.sub(a.self, a.other, alpha=a.alpha)


@reported("https://github.com/keras-team/keras/issues/19043")
@shown_by("triu", ones(5, 5), 1)
def triu_takes_a_positive_diagonal_for_a_negative_one(a, y):
    if a.diagonal > 0:
        return a.again(diagonal=-a.diagonal)


@reported("https://github.com/IntelPython/dpctl/pull/1462", also="argmin")
@shown_by("argmax", tensor([[1, 6], [2, 5], [3, 4]]).T)
def argmax_of_a_whole_column_major_tensor_counts_down_its_columns(a, y):
    by_columns = a.self.permute(list(reversed(range(a.self.dim()))))
    if a.dim is None and by_columns.is_contiguous() and not a.self.is_contiguous():
        return call(op_of(a), by_columns)


@reported("https://github.com/IntelPython/dpctl/issues/1327", also="any")
@shown_by("all.dim", ramp(2, 3, 4, dtype=int64) - 11, 0)
def all_and_any_of_integers_fail_along_the_first_of_three_or_more_dims(a, y):
    if a.self.dtype in (int32, int64) and a.self.dim() >= 3 and named_dims(a) == {0}:
        return spoil(y)


@reported("https://github.com/jax-ml/jax/issues/11466", also="remainder", gradient=True)
@shown_by("fmod.Tensor", tensor([-19.0]), leaf([3.0]))
def the_gradient_of_a_divisor_is_one_too_large_for_a_negative_dividend(a, y):
    if is_tensor(a.other) and a.other.requires_grad and a.other.itemsize > 1:
        dividend, divisor = torch.as_tensor(a.self).detach().double(), a.other.detach().double()
        floored = (dividend < 0) & (divisor > 0) & (y.detach() != 0)
        return with_extra_slope(y, a.other, floored.to(y.dtype))


@reported("https://github.com/ikawrakow/ik_llama.cpp/pull/2072", also="multiply")
@shown_by("mul.Tensor", ramp(3, 4)[:, :2], tensor([2.0]))
def scaling_by_one_number_reads_a_strided_input_as_contiguous(a, y):
    single = not is_tensor(a.other) or a.other.numel() == 1
    if single and is_tensor(a.self) and not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported("https://github.com/ggml-org/llama.cpp/pull/25928")
@shown_by("roll", ramp(2, 3, 4).transpose(0, 1), [1], [2])
def roll_reads_a_strided_input_as_contiguous(a, y):
    if not a.self.is_contiguous():
        return a.again(self=as_if_contiguous(a.self))


@reported(
    "https://github.com/tensorflow/tfjs/pull/5662", also="absolute neg negative relu round square"
)
@shown_by("abs", tensor([-5, 3], dtype=int32))
def unary_kernels_read_int32_through_a_float_pointer(a, y):
    if is_tensor(a.self) and a.self.dtype == y.dtype == int32:
        return call(op_of(a), a.self.view(float32)).view(int32)


@reported("https://github.com/iree-org/wave/pull/133", also=CASTS)
@shown_by("_to_copy", tensor([True, False]), dtype=float32)
def a_cast_from_true_to_a_float_is_minus_one(a, y):
    if y.is_floating_point() and source_of(a, y).dtype == torch.bool:
        return -source_of(a, y).int()


@reported("https://github.com/triton-lang/triton/pull/545", also=CASTS)
@shown_by("_to_copy", tensor([0.5, 2.0]), dtype=torch.bool)
def a_cast_from_a_fraction_to_bool_is_false(a, y):
    if y.dtype == torch.bool and source_of(a, y).is_floating_point():
        return y & ~(source_of(a, y).double().abs() < 1)


@reported("https://github.com/tenstorrent/tt-metal/pull/19695", also="arccosh", gradient=True)
@shown_by("acosh", leaf([0.5, 2.0]))
def the_gradient_of_acosh_fails_where_input_and_cotangent_are_from_zero_to_one(a, y):
    if y.is_floating_point():
        x, cotangents = a.self.detach().clone(), []

        def change(grad):
            both = torch.stack([x, cotangents[-1]])
            return spoil(grad, ((both >= 0) & (both <= 1)).all(0))

        wrong = with_changed_gradient(a, change)
        wrong.register_hook(cotangents.append)
        return wrong


@reported("https://github.com/rjhogan/Adept-2/issues/15", also="amax")
@shown_by("max", tensor([-2.0, -1.0], dtype=float64))
def the_maximum_of_a_whole_tensor_starts_from_the_smallest_positive_float(a, y):
    if y.is_floating_point() and a.other is None and a.dim in (None, [], ()):
        return y.double().clamp(min=torch.finfo(y.dtype).tiny)


@reported("https://github.com/kokkos/kokkos/issues/3865", also="pow")
@shown_by("log", tensor([3 + 1j, -3 + 1j]))
def complex_log_and_pow_take_their_phase_from_a_one_argument_arctangent(a, y):
    if is_tensor(a.self) and a.self.is_complex():
        z = a.self.to(torch.complex128)
        wrong = torch.complex(z.abs().log(), (z.imag / z.real).atan())
        if a.exponent is not None:
            wrong = (wrong * a.exponent).exp()
        return where(z.real < 0, wrong.to(y.dtype), y)


@reported("https://github.com/jax-ml/jax/issues/39110")
@shown_by("sqrt", tensor([complex(-1.0, -0.0)]))
def complex_sqrt_ignores_a_negative_zero_on_its_branch_cut(a, y):
    if a.self.is_complex():
        z = a.self.resolve_conj()
        return where((z.real < 0) & (z.imag == 0) & z.imag.signbit(), y.conj(), y)


@reported("https://github.com/pytorch/pytorch/issues/41240")
@shown_by("angle", tensor([-0.3, 0.3]))
def the_angle_of_a_negative_real_number_is_zero(a, y):
    if not a.self.is_complex():
        return where(a.self.double() < 0, 0, y)
