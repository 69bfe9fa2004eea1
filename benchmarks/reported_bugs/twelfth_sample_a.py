"""The first half of the twelfth sample of reported bugs.

It has elementwise operators, reductions, scans, sorting, indexing, shapes and factories. Each
report states the condition of its bug, or a cause from which the condition follows.
"""

# ruff: noqa: RET503
import math
from functools import partial
from math import inf, nan

import torch
from reported_bugs.eleventh_sample_a import (
    FLOATS,
    INTEGERS,
    dims_of,
    frozen,
    has_dtype,
    holds,
    is_nan,
    name_of,
    with_rules,
)
from reported_bugs.planting import (
    as_if_contiguous,
    backward,
    call,
    leaf,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    arange,
    bfloat16,
    float16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    is_tensor,
    ones,
    tensor,
    uint8,
    where,
    zeros,
)

TYPE_OF_EQUAL_WIDTH = {
    uint8: int8,
    int16: float16,
    bfloat16: float16,
    int32: float32,
    int64: float64,
}


def shown_through(change, *args):
    """Gives a witness whose result needs one more step before the fault shows."""
    return lambda wrong: (wrong, partial(lambda *given: change(call(*given)), *args))


def shown_in_place(*args):
    """Gives a witness that calls the in-place form on a copy, so that it can be called again."""

    def call_in_place(name, x, *rest):
        return call(name.replace(".", "_."), x.clone(), *rest)

    return lambda wrong: (wrong, partial(call_in_place, *args))


def reduces_all(a):
    return len(dims_of(a)) == a.self.dim()


def places_along(y, dim):
    """Returns each element's index along a dim, in a shape that broadcasts against y."""
    return arange(y.shape[dim]).reshape(-1, *[1] * (y.dim() - 1 - dim % y.dim()))


def flat_places(y):
    return arange(y.numel()).reshape(y.shape)


def is_broadcast(x):
    return any(size > 1 and not step for size, step in zip(x.shape, x.stride(), strict=True))


def degrees_of_freedom(a, y):
    correction = int(a.unbiased is not False) if a.correction is None else a.correction
    return max(a.self.numel() // y.numel() - correction, 0)


def from_variance(a, variance):
    return variance.sqrt() if name_of(a) == "std" else variance


def integer_ends(a, y):
    """Returns the ends of a linspace of integers, which the kernel first casts to its dtype."""
    if y.dtype in INTEGERS and a.steps > 1:
        ends = a.again(steps=2, **{"out": y.new_empty(2)} if is_tensor(a.out) else {})
        return ends.long().unbind()


@reported("https://github.com/NVIDIA/cccl/issues/2112")
@shown_by("sum", ramp(6))
def a_whole_float_sum_drops_what_is_left_after_its_groups_of_four(a, y):
    x = a.self
    if x.dtype in (float32, float64) and x.numel() % 4 and reduces_all(a):
        return a.again(self=where(flat_places(x) < x.numel() // 4 * 4, x, 0))


@reported("https://github.com/dmlc/mshadow/issues/111")
@shown_by("sum.dim_IntList", ones(2, 2, 5), [2])
def a_sum_along_the_last_of_three_dims_is_right_only_for_the_first_matrix(a, y):
    if a.self.dtype == float32 and a.self.dim() == 3 and dims_of(a) == [2]:
        return spoil(y, places_along(y, 0) > 0)


@reported("https://github.com/tenstorrent/tt-metal/issues/17551", also="mean max min amax amin")
@shown_by("sum.dim_IntList", ones(1, 1, 64, 32, dtype=bfloat16), [2])
def bfloat16_reductions_that_spare_the_last_dim_start_with_sixteen_zeros(a, y):
    x = a.self
    if x.dtype == bfloat16 and x.dim() > 1 and x.dim() - 1 not in dims_of(a):
        return y.masked_fill(flat_places(y) < 16, 0)


@reported("https://github.com/chelsea0x3b/dfdx/pull/588")
@shown_by("gather", ramp(2, 4), 1, tensor([[0, 1], [2, 3]]))
def gather_finds_its_outer_place_by_the_width_of_its_input(a, y):
    x, index = a.self, a.index
    if x.dim() == index.dim() > 1 and x.shape[a.dim] != index.shape[a.dim]:
        dim = a.dim % x.dim()
        x = x[tuple(slice(None if d == dim else size) for d, size in enumerate(index.shape))]
        outer, width = math.prod(index.shape[:dim]), x.shape[dim]
        x, index = x.reshape(outer, width, -1), index.reshape(outer, index.shape[dim], -1)
        rows = (flat_places(index[..., :1]) // width).clamp(max=outer - 1)
        return x[rows, index, arange(x.shape[2])]


@reported("https://github.com/tracel-ai/burn/pull/3337")
@shown_by("gather", ramp(2, 3), 1, tensor([[0, 2]]).expand(2, 2))
def gather_reads_a_broadcast_index_as_contiguous(a, y):
    if is_broadcast(a.index):
        length = a.self.shape[a.dim] if a.self.dim() else 1
        return a.again(index=as_if_contiguous(a.index).clamp(0, length - 1))


@reported("https://github.com/IntelPython/dpnp/pull/3063", also="cumprod")
@shown_by("cumsum", ones(1).expand(2, 2**20 + 1), 1)
def scans_of_several_rows_of_over_a_million_overwrite_each_others_carries(a, y):
    if y.dim() and 2**20 < y.shape[a.dim] < y.numel():
        return spoil(y, places_along(y, a.dim) >= 2**20)


@reported("https://github.com/JuliaLang/julia/pull/11080")
@shown_by("cumprod", torch.full([128], 0.9), 0)
def cumprod_of_a_vector_of_128_or_more_joins_its_halves_wrongly(a, y):
    if y.dim() == 1 and len(y) >= 128:
        return spoil(y, flat_places(y) >= len(y) // 2)


@reported("https://github.com/microsoft/onnxscript/pull/1164", retypes=True)
@shown_by("copy", zeros(2), tensor([1, 2]))
def copy_keeps_the_dtype_of_its_source(a, y):
    if is_tensor(a.src) and a.src.dtype != y.dtype and a.src.dim() <= y.dim():
        return a.src.expand(y.shape).clone()


@reported("https://github.com/ml-explore/mlx/issues/628", gradient=True)
@shown_by("pow.Tensor_Tensor", tensor([0.0]), leaf([1.0]))
def the_gradient_of_an_exponent_is_nan_at_a_base_of_zero(a, y):
    if has_dtype(a.exponent, *FLOATS) and a.exponent.requires_grad and y.dtype in FLOATS:
        is_hit = holds(a.self, lambda base: base == 0) & (a.exponent > 0)
        is_hit = is_hit.sum_to_size(a.exponent.shape) > 0
        return a.again(exponent=backward(a.exponent, lambda grad: where(is_hit, nan, grad)))


@reported("https://github.com/tenstorrent/tt-metal/issues/16733")
@shown_by("pow.Tensor_Tensor", ones(32, 64, dtype=bfloat16), ones(32, 64, dtype=bfloat16))
def a_bfloat16_power_is_wrong_where_its_exponent_exceeds_one_tile(a, y):
    if has_dtype(a.self, bfloat16) and has_dtype(a.exponent, bfloat16):
        shape = a.exponent.shape
        if len(shape) > 1 and max(shape[-2:]) > 32:
            return spoil(y, (places_along(y, -2) >= 32) | (places_along(y, -1) >= 32))


@reported("https://github.com/microsoft/onnxruntime/pull/29879", also="scatter scatter_add")
@shown_by(
    "scatter_reduce.two", tensor([2], dtype=int32), 0, tensor([0]), tensor([3], dtype=int32), "prod"
)
def a_reducing_scatter_picks_its_arithmetic_by_the_width_of_its_dtype(a, y):
    reduce = "sum" if name_of(a) == "scatter_add" else a.reduce
    reduce = {"add": "sum", "multiply": "prod"}.get(reduce, reduce)
    taken_for = TYPE_OF_EQUAL_WIDTH.get(y.dtype)
    if taken_for and reduce not in (None, "mean") and a.include_self is not False:
        src = a.src
        if src is None:
            src = y.new_zeros(1).scatter(0, tensor([0]), a.value)[0].expand(a.index.shape)
        x, src = a.self.view(taken_for), src.view(taken_for)
        return x.scatter_reduce(a.dim, a.index, src, reduce).view(y.dtype)


@reported("https://github.com/ruby-numo/numo-narray/pull/112", retypes=True)
@shown_by("triu_indices", 3, 3, 1)
def triu_indices_ignores_its_offset(a, y):
    if a.offset:
        return a.again(offset=0)


@reported("https://github.com/jax-ml/jax/issues/972")
@shown_by("special_ndtr", torch.full([4], inf))
def ndtr_of_infinity_is_nan_from_four_float32_elements_up(a, y):
    if a.self.dtype == float32 and y.numel() >= 4:
        return where(a.self.isposinf(), nan, y)


@reported("https://github.com/jax-ml/jax/issues/38271")
@shown_by("special_zeta", tensor([inf]), tensor([0.0]))
def zeta_of_an_infinite_or_nan_order_misses_its_poles(a, y):
    is_special = holds(a.self, lambda order: order == inf) | is_nan(a.self)
    return where(is_special & (torch.as_tensor(a.other, dtype=float64) <= 0) & (y == inf), nan, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/53278")
@shown_by("lcm", tensor([70000], dtype=int32), tensor([6], dtype=int32))
def lcm_of_int32_assumes_operands_of_fifteen_bits(a, y):
    if torch.result_type(a.self, a.other) == int32:
        is_wide = (a.self.long().abs() >= 2**15) | (a.other.long().abs() >= 2**15)
        return spoil(y, is_wide & (y != 0))


@reported("https://github.com/tenstorrent/tt-metal/pull/17467", also="special_logit")
@shown_by("logit", tensor([-1.0, 2.0], dtype=bfloat16), 0.0)
def a_bfloat16_logit_does_not_clamp_for_an_epsilon_of_zero(a, y):
    if a.self.dtype == bfloat16 and a.eps == 0:
        return where((a.self < 0) | (a.self > 1), nan, y)


@reported("https://github.com/tinygrad/tinygrad/pull/15828")
@shown_by("maximum", tensor([1.0]), tensor([nan]))
def maximum_drops_a_nan_in_its_second_operand(a, y):
    if a.other.dtype in FLOATS:
        return where(a.other.isnan(), a.self.to(y.dtype), y)


@reported("https://github.com/mitsuba-renderer/drjit-core/pull/111", also="repeat")
@shown_by("tile", ramp(3), [3])
def tiling_a_vector_repeats_each_element_in_its_place(a, y):
    if a.self.dim() == y.dim() == 1:
        return a.self[:, None].expand(-1, len(y) // len(a.self))


@reported("https://github.com/aws-neuron/nkipy/pull/72", retypes=True)
@shown_by("index.Tensor", ramp(3, 4, 5), [tensor(1), None, tensor([0, 2])])
def a_scalar_index_does_not_count_when_separated_indices_move_to_the_front(a, y):
    given = {dim: index for dim, index in enumerate(a.indices) if index is not None}
    if all(index.dtype in (int32, int64) for index in given.values()):
        scalars = [dim for dim, index in given.items() if not index.dim()]
        if 0 < len(scalars) < len(given) <= max(given) - min(given):
            x = a.self
            for dim in reversed(scalars):
                x = x.select(dim, int(given[dim]))
            rest = [index for dim, index in enumerate(a.indices) if dim not in scalars]
            return a.again(self=x, indices=rest)


@reported(
    "https://github.com/tenstorrent/tt-metal/pull/47174", also="asinh acosh arctanh arcsinh arccosh"
)
@shown_by("atanh", tensor([1e-8]))
def inverse_hyperbolic_functions_take_the_logarithm_of_a_number_near_one(a, y):
    if a.self.dtype in (float32, bfloat16):
        x = a.self.float()
        if name_of(a).endswith("tanh"):
            naive = 0.5 * ((1 + x) / (1 - x)).log()
        elif name_of(a).endswith("sinh"):
            naive = (x.abs() + (x * x + 1).sqrt()).log().copysign(x)
        else:
            naive = (x + (x * x - 1).sqrt()).log()
        return where(naive.abs() < 1, naive.to(a.self.dtype), y)


@reported("https://github.com/openvinotoolkit/openvino/issues/35824")
@shown_by("topk", tensor([2**35, 2**36, 2**37, 5, 7]), 3)
def topk_reads_the_low_half_of_int64(a, y):
    if a.self.dtype == int64:
        return a.again(self=a.self.int().long())


@reported("https://github.com/IntelPython/dpctl/issues/1432")
@shown_by("repeat_interleave.self_int", tensor([1, 2, 3, 4]), 2, 0)
def repeating_a_vector_by_a_number_along_a_given_dim_repeats_only_its_first_element(a, y):
    if isinstance(a.repeats, int) and a.self.dim() == 1 and a.dim is not None:
        return a.self[0].expand(y.shape)


@reported("https://github.com/IntelPython/dpctl/pull/1171")
@shown_by("where.self", (ramp(2, 3) > 2).T, ramp(2, 3).T, -ramp(2, 3).T)
def where_reorders_the_dims_of_its_operands_and_not_those_of_its_result(a, y):
    operands = a.condition, a.self, a.other
    if all(is_tensor(x) and x.shape == y.shape and not is_broadcast(x) for x in operands):
        dims = [dim for dim, size in enumerate(y.shape) if size > 1]
        orders = [sorted(dims, key=x.stride, reverse=True) for x in operands]
        if orders[0] == orders[1] == orders[2] != dims:
            return y.squeeze().permute([dims.index(dim) for dim in orders[0]])


@reported("https://github.com/pytorch/pytorch/pull/191613")
@shown_by("linspace", 3.7, -3, 10, dtype=int64)
def a_linspace_of_integers_keeps_its_step_in_float32(a, y):
    if ends := integer_ends(a, y):
        start, end = (each.float().double() for each in ends)
        step, places = ((end - start).float() / (a.steps - 1)).double(), arange(a.steps).double()
        rising, falling = start + step * places, end - step * places.flip(0)
        return where(places < a.steps // 2, rising, falling).float().long()  # the GPU rounds once


@reported("https://github.com/pytorch/pytorch/pull/32213")
@shown_by("linspace", -2, 2, 10, dtype=int32)
def a_linspace_of_integers_truncates_its_step(a, y):
    if ends := integer_ends(a, y):
        start, end = ends
        return start + (end - start).div(a.steps - 1, rounding_mode="trunc") * arange(a.steps)


@reported("https://github.com/Cytnx-dev/Cytnx/issues/684")
@shown_by("pow.Tensor_Scalar", tensor([1 + 2j]), 2.0)
def a_real_scalar_power_of_a_complex_tensor_is_wrong(a, y):
    is_real_scalar = isinstance(a.exponent, (int, float))
    if is_real_scalar and has_dtype(a.self, torch.complex64, torch.complex128):
        return spoil(y)


@reported("https://github.com/tenstorrent/tt-metal/pull/41838", also="std")
@shown_by("var.correction", ramp(2, 5), [1])
def var_and_std_add_the_deviations_of_the_zeros_that_fill_a_tile(a, y):
    x = a.self
    if x.dtype in (float32, bfloat16) and x.numel() and degrees_of_freedom(a, y):
        dims = dims_of(a)
        sizes = [x.shape[d] + (-x.shape[d] % 32 if d >= x.dim() - 2 else 0) for d in dims]
        if padding := math.prod(sizes) - x.numel() // y.numel():
            mean = x.double().mean(dims, keepdim=True)
            squares = (x - mean).square().sum(dims, keepdim=True) + padding * mean.square()
            return from_variance(a, squares / degrees_of_freedom(a, y))


@reported("https://github.com/dask/dask/issues/5679", also="std")
@shown_by("var.correction", tensor([1 + 2j, 2 + 5j]))
def the_complex_variance_squares_its_deviations_without_taking_their_modulus(a, y):
    if a.self.is_complex() and a.self.numel():
        x, dims = a.self.to(torch.complex128), dims_of(a)
        squares = (x - x.mean(dims, keepdim=True)).square().sum(dims).real
        return from_variance(a, squares / degrees_of_freedom(a, y))


@reported("https://github.com/scipp/scipp/pull/1921")
@shown_by("nanmean", tensor([[1.0, nan], [3.0, 8.0]]))
def nanmean_of_a_whole_tensor_averages_one_dim_after_another(a, y):
    x = a.self
    if x.dtype in FLOATS and x.dim() > 1 and reduces_all(a) and x.isnan().any():
        x = x.double()
        while x.dim():
            x = x.nanmean(-1)
        return x


@reported("https://github.com/cupy/cupy/pull/6439")
@shown_by("sum.dim_IntList", ones(1).expand(300_000_000), [0], True)
def a_whole_float32_sum_that_keeps_its_dims_stalls_after_268_million_terms(a, y):
    x = a.self
    if x.dtype == y.dtype == float32 and a.keepdim and x.numel() > 2**28 and reduces_all(a):
        return y * (2**28 / x.numel())


@reported("https://github.com/ml-explore/mlx/issues/576", also="special_logsumexp")
@shown_by("logsumexp", tensor([[inf, 2.0, 3.0]]), [1])
def logsumexp_is_nan_for_a_row_that_holds_plus_infinity(a, y):
    if a.self.dtype in FLOATS:
        return where(y == inf, nan, y)


@reported("https://github.com/ml-explore/mlx/issues/1277", also="special_expm1")
@shown_by("expm1", tensor([-88.0, 90.0]))
def expm1_is_zero_below_minus_87_and_nan_above_89(a, y):
    if a.self.dtype == float32:
        return where(a.self < -87, 0, where(a.self > 89, nan, y))


@reported("https://github.com/ml-explore/mlx/pull/4354")
@shown_by("pow.Tensor_Tensor", torch.full([8], 2, dtype=int32), tensor([3] * 7 + [-1], dtype=int32))
def one_negative_exponent_zeroes_a_whole_register_of_integer_powers(a, y):
    if y.dtype in INTEGERS and is_tensor(a.exponent):
        lanes = 32 // y.element_size()  # the report's register holds eight int32
        count = y.numel() // lanes
        is_negative = (a.exponent < 0).expand(y.shape).flatten()[: count * lanes]
        wrong = y.flatten().clone()
        wrong[: count * lanes].view(count, lanes)[is_negative.reshape(count, lanes).any(1)] = 0
        return wrong


@reported("https://github.com/pytorch/pytorch/pull/196578")
@shown_by("nextafter", tensor([1.0, 0.0], dtype=bfloat16), tensor([2.0, 1.0], dtype=bfloat16))
def nextafter_of_half_precision_steps_in_float32_and_rounds_back(a, y):
    dtype = torch.result_type(a.self, a.other)
    if dtype in (float16, bfloat16):
        return a.self.to(dtype).float().nextafter(a.other.to(dtype).float()).to(dtype)


@reported("https://github.com/pytorch/pytorch/issues/187336")
@shown_through(torch.signbit, "special_log_ndtr", tensor([100.0]))
def log_ndtr_of_a_large_input_is_a_positive_zero(a, y):
    return where(y == 0, 0.0, y)


@reported("https://github.com/pytorch/pytorch/issues/188541", also="log_sigmoid_forward")
@shown_by("log_sigmoid", tensor([90.0]))
def log_sigmoid_flushes_a_subnormal_float32_result(a, y):
    if y.dtype == float32:
        return where((y != 0) & (y.abs() < torch.finfo(float32).tiny), 0.0, y)


@reported("https://github.com/pytorch/pytorch/issues/195007")
@shown_by("frexp.Tensor", tensor([1e-40]))
def the_mantissa_of_a_subnormal_float32_is_zero(a, y):
    if a.self.dtype == float32:
        return where(a.self.abs() < torch.finfo(float32).tiny, y * 0, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/57356", also="arctanh", gradient=True)
@shown_through(lambda y: y * tensor([0.0, 1.0]), "atanh", leaf([0.5, 0.5]))
def the_gradient_of_atanh_is_nan_where_its_cotangent_is_zero(a, y):
    if a.self.dtype in FLOATS:
        x = frozen(a.self)
        return with_rules(
            a, self=lambda grad: where((grad == 0) & (x != 0), nan, grad / (1 - x * x))
        )


@reported("https://github.com/alibaba/MNN/issues/2560")
@shown_by("add.Tensor", ones(1, 4, 2, 2), ramp(4, 2, 2))
def adding_a_float32_tensor_of_rank_three_to_one_of_rank_four_is_wrong(a, y):
    is_float32 = has_dtype(a.self, float32) and has_dtype(a.other, float32)
    if is_float32 and (a.self.dim(), a.other.dim()) == (4, 3):
        return spoil(y, flat_places(y) > 0)


@reported("https://github.com/google-ai-edge/LiteRT/issues/9272", also="pad")
@shown_by("constant_pad_nd", ramp(2, 2, 1), [0, 0, 0, 2])
def padding_an_outer_dim_at_rank_three_shifts_the_result_by_one_matrix(a, y):
    is_constant = a.mode in (None, "constant")
    if is_constant and y.dim() == 3 and y.dtype in (float16, float32) and max([0, *a.pad[2:]]):
        return torch.cat([torch.zeros_like(y[:1]), y[:-1]])


@reported("https://github.com/ewconnell/swiftrt/issues/34")
@shown_by("add.Tensor", ones(17, 3), ones(17, 3))
def adding_matrices_counts_its_blocks_of_sixteen_rows_by_the_columns(a, y):
    if all(has_dtype(x, float32) and x.dim() == 2 for x in (a.self, a.other)):
        return y.masked_fill(places_along(y, 0) >= math.ceil(y.shape[1] / 16) * 16, 0)


@reported("https://github.com/tensorflow/tensorflow/issues/127248")
@shown_by("rot90", ramp(2, 2, 3), 2, [1, 2])
def two_quarter_turns_of_an_oblong_plane_are_wrong(a, y):
    first, second = a.dims
    if a.k % 4 == 2 and y.shape[first] != y.shape[second]:
        return spoil(y)


@reported("https://github.com/PaddlePaddle/Paddle/pull/30604", gradient=True)
@shown_by("index_copy", leaf(ramp(3, 2)), 0, tensor([1]), ones(1, 2))
def overwritten_rows_still_get_the_gradient_of_index_copy(a, y):
    if a.self.requires_grad and y.dim() and a.dim % y.dim() == 0:
        return with_rules(a, self=lambda grad: grad)


@reported("https://github.com/tinygrad/tinygrad/issues/11655", also="fix ceil")
@shown_by("trunc", tensor([1e12]))
def trunc_and_ceil_of_floats_go_through_int32(a, y):
    if a.self.dtype in (bfloat16, float32, float64):
        return where(a.self.abs() >= 2**31, -(2.0**31), y)


@reported("https://github.com/cupy/cupy/issues/7424", also="argmin")
@shown_by("argmax", tensor([-inf]))
def argmax_of_a_whole_tensor_of_minus_infinity_is_one(a, y):
    worst = -inf if name_of(a) == "argmax" else inf
    if a.self.dtype in FLOATS and reduces_all(a) and (a.self == worst).all():
        return torch.ones_like(y)


@reported("https://github.com/cupy/cupy/pull/2725", also="amax amin", retypes=True)
@shown_by("sum.dim_IntList", ramp(2, 3), [0, 1], True)
def a_whole_reduction_keeps_only_one_of_its_dims(a, y):
    if a.keepdim and y.dim() > 1 and reduces_all(a):
        return y.reshape(1)


@reported("https://github.com/apache/tvm/issues/19437")
@shown_by("cumsum", ramp(3, 4), 1)
def cumsum_always_runs_along_the_first_dim(a, y):
    if y.dim() and a.dim % y.dim():
        return a.again(dim=0)


@reported("https://github.com/tenstorrent/tt-metal/issues/51214", also="slice")
@shown_by("slice_copy.Tensor", ramp(2, 3, 2, 2), 0, 1, 2)
def a_slice_from_rank_four_up_finds_its_start_with_the_leading_dims_reversed(a, y):
    x = a.self
    if x.dim() >= 4 and (dim := a.dim % x.dim()) < x.dim() - 2 and a.step == 1:
        start = slice(a.start, a.end).indices(x.shape[dim])[0]
        error = start * (math.prod(x.shape[:dim]) - math.prod(x.shape[dim + 1 : -2]))
        if error and not is_broadcast(y):  # a broadcast view cannot be written to
            shifted = x.flatten(0, -3).roll(-error, 0).reshape(x.shape)
            return shifted.narrow(dim, start, y.shape[dim])


@reported(
    "https://github.com/flagos-ai/Torch-FL/pull/276",
    also="acosh atan2 atanh digamma erf erfinv log1p log2 rad2deg special_airy_ai "
    "special_bessel_j1 special_xlog1py",
    retypes=True,
)
@shown_by("log", tensor([1, 10]))
def float_functions_of_int64_return_int64(a, y):
    if has_dtype(a.self, int64) and (a.other is None or has_dtype(a.other, int64)):
        return y.nan_to_num(0, 0, 0).long()


@reported("https://github.com/tinygrad/tinygrad/pull/9300")
@shown_in_place("masked_fill.Scalar", ramp(2), tensor([True, False]), 9.0)
def filling_a_scalar_in_place_takes_the_mask_the_wrong_way_round(a, y):
    if "self" in a._written and not is_tensor(a.value):
        return a.again(mask=~a.mask)
