"""The first half of the eleventh sample of reported bugs.

It has elementwise operators, reductions, scans, sorting, indexing, shapes and factories. Each
report states the condition of its bug, or a cause from which the condition follows.
"""

# ruff: noqa: RET503
import math
import operator
from math import inf, nan

import torch
from reported_bugs.planting import backward, leaf, ramp, reported, shown_by, spoil, with_gradient
from torch import (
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
    zeros_like,
)

INTEGERS = (uint8, int8, int16, int32, int64)
FLOATS = (float16, bfloat16, float32, float64)
BITWISE = {"bitwise_and": operator.and_, "bitwise_or": operator.or_, "bitwise_xor": operator.xor}


def name_of(a):
    return a._func._schema.name.removeprefix("aten::").removesuffix("_")


def has_dtype(x, *dtypes):
    return is_tensor(x) and x.dtype in dtypes


def truth_of(x):
    return x.bool() if is_tensor(x) else tensor(bool(x))


def holds(x, test):
    """Applies an elementwise test to a tensor or to a number."""
    return torch.as_tensor(test(x))


def is_nan(x):
    return holds(x, lambda values: values != values)


def dims_of(a):
    """Returns the dims that a call reduces, none of them negative."""
    rank = a.self.dim()
    dims = [a.dim] if isinstance(a.dim, int) else a.dim or range(rank)
    return [dim % rank for dim in dims] if rank else []


def sorted_dim(a):
    return -1 if a.dim is None else a.dim


def in_order(a, order):
    """Returns the first result of a sort or an argsort that arrived at this order."""
    return order if name_of(a) == "argsort" else a.self.gather(sorted_dim(a), order)


def order_by(a, major, minor):
    """Returns the call's stable order by one key, with ties broken by a second one."""
    options = {"dim": sorted_dim(a), "descending": bool(a.descending), "stable": True}
    first = minor.argsort(**options)
    second = major.gather(options["dim"], first).argsort(**options)
    return first.gather(options["dim"], second)


def frozen(x):
    """Returns values that neither autograd nor a later write in place can reach."""
    return x.detach().clone() if is_tensor(x) else x


def with_rules(a, /, **rules):
    """Calls again, with a rule for the gradient of each named argument."""
    y = a.again(**{name: frozen(getattr(a, name)) for name in rules})
    for name, rule in rules.items():
        y = with_gradient(y, getattr(a, name), rule)
    return y


def with_gradient_where(a, mask, value):
    """Calls again, and sets the gradient of `self` to a value under a mask."""
    return a.again(self=backward(a.self, lambda grad: where(mask, value, grad)).clone())


@reported("https://github.com/pytorch/pytorch/pull/64042", also="bitwise_and bitwise_or")
@shown_by("bitwise_xor.Tensor", tensor([12]), tensor([10]))
def bitwise_operators_cast_integers_to_bool_and_back(a, y):
    if y.dtype in INTEGERS:
        return BITWISE[name_of(a)](truth_of(a.self), truth_of(a.other))


@reported("https://github.com/tenstorrent/tt-mlir/pull/8282")
@shown_by("sum", tensor([6400, 1600, 400], dtype=int32))
def a_sum_of_integers_is_rounded_to_bfloat16(a, y):
    if a.self.dtype in INTEGERS and y.dtype in INTEGERS:
        return a.self.to(bfloat16).sum(dims_of(a)).to(int64)


@reported("https://github.com/ggml-org/llama.cpp/pull/1162")
@shown_by("sum", ramp(2, 3))
def a_whole_float32_sum_keeps_only_its_last_row(a, y):
    x = a.self
    if x.dtype == float32 and x.dim() > 1 and x.numel() and len(dims_of(a)) == x.dim():
        last_row = zeros(x.shape, dtype=torch.bool)
        last_row[(-1,) * (x.dim() - 1)] = True
        return a.again(self=where(last_row, x, 0))


@reported("https://github.com/llvm/torch-mlir/pull/2544")
@shown_by("eq.Tensor", tensor([nan, 1.0]), tensor([2.0, 2.0]))
def nan_equals_everything_under_an_unordered_comparison(a, y):
    if has_dtype(a.self, *FLOATS) or has_dtype(a.other, *FLOATS):
        return y.bool() | is_nan(a.self) | is_nan(a.other)


@reported("https://github.com/tenstorrent/tt-metal/issues/53787", also="log_sigmoid_forward")
@shown_by("log_sigmoid", tensor([-4.0, 4.5]))
def log_sigmoid_keeps_only_the_first_term_of_each_tail(a, y):
    x = a.self
    if x.dtype in (float32, bfloat16):
        return where(x <= -4, x, where(x > 4, -(-x).exp(), y))


@reported("https://github.com/tenstorrent/tt-metal/issues/55717", also="mish")
@shown_by("silu", tensor([-87.5]))
def silu_and_mish_are_zero_once_the_exponential_is_subnormal(a, y):
    if a.self.dtype in (float32, bfloat16):
        return where((a.self <= -87.34) & a.self.isfinite(), 0, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/52178", also="special_erfc")
@shown_by("erfc", tensor([6.0]))
def erfc_stops_decaying_at_five(a, y):
    if a.self.dtype in (float32, bfloat16):
        return where(a.self > 5, math.erfc(5), y)


@reported("https://github.com/tinygrad/tinygrad/pull/14716", also="amax min amin")
@shown_by("max", tensor([1.0, nan]))
def an_extreme_swallows_every_nan_that_does_not_come_first(a, y):
    x = a.self
    if x.dtype in FLOATS and x.numel() and a.other is None:
        dims = dims_of(a)
        swallowed = x.isnan()
        swallowed[tuple(0 if dim in dims else slice(None) for dim in range(x.dim()))] = False
        return a.again(self=where(swallowed, -inf if "max" in name_of(a) else inf, x))


@reported("https://github.com/tinygrad/tinygrad/pull/6936", also="_logcumsumexp")
@shown_by("logcumsumexp", tensor([0.0, 200.0]), 0)
def logcumsumexp_shifts_every_prefix_by_the_maximum_of_its_whole_row(a, y):
    if a.self.dtype in FLOATS:
        top = a.self.amax(a.dim, keepdim=True)
        sums = (a.self - top).exp().cumsum(a.dim)
        underflows = top.isfinite() & (sums < torch.finfo(sums.dtype).tiny)
        return where(underflows, sums.log() + top, y)


@reported("https://github.com/pytorch/pytorch/issues/198081", retypes=True)
@shown_by("any", tensor([0, 3], dtype=uint8))
def any_of_uint8_gives_bool(a, y):
    if y.dtype == uint8:
        return y.bool()


@reported("https://github.com/apache/mxnet/issues/8242")
@shown_by("arange", 10000.0)
def a_range_of_over_9999_elements_is_wrong(a, y):
    if y.numel() > 9999:
        return spoil(y)


@reported("https://github.com/openvinotoolkit/openvino/pull/5221")
@shown_by("prelu", -ones(1, 2, 1, 2), tensor([1.0, 100.0]))
def prelu_lays_its_slopes_along_a_last_dim_as_long_as_the_channels(a, y):
    x = a.self
    if x.dim() > 2 and 1 < a.weight.numel() == x.shape[-1]:
        return where(x > 0, x, x * a.weight)


@reported("https://github.com/microsoft/onnxscript/pull/2929")
@shown_by("masked_scatter", zeros(1, 2, 3), ones(1, 2, 1, dtype=torch.bool), ramp(6))
def masked_scatter_does_not_expand_a_mask_of_full_rank(a, y):
    if a.mask.dim() == y.dim() and a.mask.shape != y.shape:
        corner = a.mask.new_zeros(y.shape)
        corner[tuple(slice(size) for size in a.mask.shape)] = a.mask
        return a.again(mask=corner)


@reported("https://github.com/tensorflow/tensorflow/issues/25052", also="special_erf")
@shown_by("erf", tensor([20000.0], dtype=float16))
def erf_of_a_huge_float16_is_nan(a, y):
    if a.self.dtype == float16:  # the report counts 4476 inputs, which are those from 14864 up
        return where((a.self.abs() >= 14864) & a.self.isfinite(), nan, y)


@reported("https://github.com/jax-ml/jax/issues/469")
@shown_by("exp", tensor([100.0]))
def a_float32_exp_that_overflows_returns_its_input(a, y):
    if a.self.dtype == y.dtype == float32:
        return where(y.isinf(), a.self, y)


@reported("https://github.com/tenstorrent/tt-metal/issues/55289", gradient=True)
@shown_by("pow.Scalar", 3.0, leaf([2.0, -1.0]))
def the_gradient_of_a_power_of_a_scalar_swaps_base_and_exponent(a, y):
    if not is_tensor(a.self) and y.dtype in FLOATS:
        base, x = float(a.self), frozen(a.exponent)
        slope = where(x < 0, nan, base * x.double() ** (base - 1))
        return with_rules(a, exponent=lambda grad: grad * slope)


@reported(
    "https://github.com/tenstorrent/tt-metal/issues/55316", also="special_xlogy", gradient=True
)
@shown_by("xlogy.Tensor", tensor([-2.0]), leaf([0.0]))
def the_gradient_of_xlogy_at_a_zero_takes_its_sign_from_the_cotangent_alone(a, y):
    if is_tensor(a.other) and a.other.requires_grad:
        x, other = frozen(a.self), frozen(a.other)
        return with_rules(
            a, other=lambda grad: where(other == 0, grad.sign() * inf, grad * x / other)
        )


@reported("https://github.com/tenstorrent/tt-metal/issues/55349", gradient=True)
@shown_by("tanh", leaf([0.0, 3.0]))
def the_float32_gradient_of_tanh_is_a_three_digit_fit(a, y):
    if a.self.dtype == float32:  # the error that is reported at zero stands in for the polynomial
        size = frozen(a.self).abs()
        slope = where(size < 3, 0.99919701 / size.cosh() ** 2, 4 * (-2 * size).exp())
        return with_rules(a, self=lambda grad: grad * slope)


@reported("https://github.com/tenstorrent/tt-metal/issues/21581", also="concat concatenate")
@shown_by("cat", [ones(1, 1), ones(1, 1)], -1)
def joining_single_elements_along_the_last_dim_keeps_only_the_first(a, y):
    singles = all(x.shape in ((1, 1), (1, 1, 1)) for x in a.tensors)
    if singles and a.dim % y.dim() == y.dim() - 1:
        return where(torch.arange(y.shape[-1]) == 0, y, zeros_like(y))


@reported("https://github.com/apache/tvm/pull/20373", retypes=True)
@shown_by("reciprocal", tensor([1, 3]))
def the_reciprocal_of_integers_stays_an_integer(a, y):
    if a.self.dtype in INTEGERS:
        return y.nan_to_num(posinf=0).to(a.self.dtype)


@reported("https://github.com/rsokl/MyGrad/pull/379", also="absolute", gradient=True)
@shown_by("abs", leaf([-2.0, 0.0, 2.0]))
def the_gradient_of_abs_is_nan_at_zero(a, y):
    if a.self.dtype in FLOATS:
        return with_gradient_where(a, a.self == 0, nan)


@reported("https://github.com/tensorflow/tensorflow/pull/127697", gradient=True)
@shown_by("hypot", leaf([1.0]), leaf([1.0]))
def hypot_of_equal_magnitudes_sends_the_whole_gradient_to_its_first_operand(a, y):
    x, other, length = frozen(a.self), frozen(a.other), frozen(y)
    if x.dtype in FLOATS and other.dtype in FLOATS:
        tied = (x.abs() == other.abs()) & (x != 0)
        return with_rules(
            a,
            self=lambda grad: grad * (x / length) * where(tied, 2, 1),
            other=lambda grad: where(tied, 0, grad * (other / length)),
        )


@reported("https://github.com/FluxML/Flux.jl/issues/2096", gradient=True)
@shown_by("std.correction", leaf(ones(3, 3)), [0])
def the_gradient_of_std_divides_by_a_deviation_of_zero(a, y):
    if a.self.dtype in FLOATS:
        dims = dims_of(a)
        kept = [1 if dim in dims else size for dim, size in enumerate(a.self.shape)]
        return with_gradient_where(a, y.reshape(kept) == 0, nan)


@reported("https://github.com/pytorch/xla/pull/995", also="argsort")
@shown_by("sort", tensor([1, -128, 2], dtype=int8), 0, True)
def a_descending_sort_negates_the_lowest_integer_and_so_puts_it_first(a, y):
    x = a.self
    if a.descending and x.dtype in INTEGERS:
        lowest = x == torch.iinfo(x.dtype).min
        if lowest.any():
            return in_order(a, order_by(a, lowest, x))


@reported("https://github.com/m4rs-mt/ILGPU/issues/642", also="argsort")
@shown_by("sort", tensor([0.25, -0.5, 0.5, -0.25]), 0, True)
def a_descending_float32_sort_rises_through_the_positives_before_the_negatives(a, y):
    if a.descending and a.self.dtype == float32:
        bits = a.self.view(int32).to(int64) % 2**32
        return in_order(a, bits.argsort(dim=sorted_dim(a), stable=True))


@reported("https://github.com/Bears-R-Us/arkouda/issues/937", also="argsort")
@shown_by("sort", tensor([40000, -5, 7]))
def sorting_int64_of_both_signs_fails_where_the_maximum_fills_a_16_bit_digit(a, y):
    if a.self.dtype == int64 and not a.descending:
        low, high = a.self.aminmax(dim=sorted_dim(a), keepdim=True)
        fails = zeros_like(low, dtype=torch.bool)
        for top_bit in (2**15, 2**31, 2**47):
            fails |= (top_bit <= high) & (high < 2 * top_bit) & (-top_bit <= low) & (low < 0)
        return spoil(y, fails)


@reported("https://github.com/NVIDIA/cub/pull/218", also="sort")
@shown_by("argsort.stable", tensor([0.0, -0.0]), stable=True)
def a_stable_sort_takes_negative_zero_for_less_than_zero(a, y):
    x = a.self
    if a.stable and x.dtype in FLOATS:
        return in_order(a, order_by(a, x, (x != 0) | ~x.signbit()))


@reported("https://github.com/keras-team/keras/pull/22907", also="all", retypes=True)
@shown_by("any.dims", ones(2, 3, 4, dtype=torch.bool), [0, 1])
def any_and_all_drop_one_dim_after_another_without_renumbering_the_rest(a, y):
    if isinstance(a.dim, (list, tuple)) and len(a.dim) > 1 and not a.keepdim:
        x = a.self
        for dim in a.dim:
            if not -x.dim() <= dim < x.dim():
                return spoil(y)  # the port raises here, which a planted bug cannot
            x = getattr(x, name_of(a))(dim)
        return x


@reported(
    "https://github.com/deeplearning4j/deeplearning4j/issues/7963",
    also="concat concatenate",
    retypes=True,
)
@shown_by("cat", [zeros(0), tensor([10.0])])
def cat_gives_each_empty_input_a_length_of_one(a, y):
    shape = list(y.shape)
    shape[a.dim] = sum(not x.numel() for x in a.tensors)
    if shape[a.dim]:
        return torch.cat([y, y.new_zeros(shape)], a.dim)


@reported(
    "https://github.com/Tencent/ncnn/issues/1241",
    also="abs neg floor ceil square rsqrt exp log sin cos tan asin acos atan reciprocal",
)
@shown_by("sqrt", tensor([4.0]))
def unpacked_unary_kernels_return_their_float32_input_unchanged(a, y):
    if has_dtype(a.self, float32):
        return a.self.clone()


@reported("https://github.com/Tencent/ncnn/issues/2823", also="add sub div")
@shown_by("mul.Tensor", ramp(2, 3, 4), ramp(2, 1, 4))
def broadcasting_only_the_middle_of_three_dims_gives_nan(a, y):
    operands = a.self, a.other
    if all(has_dtype(x, float32) and x.dim() == 3 for x in operands):
        left, right = (x.shape for x in operands)
        if left[::2] == right[::2] and left[1] != right[1]:
            return torch.full_like(y, nan)


@reported("https://github.com/tensorflow/tfjs/issues/7461")
@shown_by("pow.Tensor_Tensor", tensor([1.0]), tensor([nan]))
def one_to_the_power_of_nan_is_nan(a, y):
    if y.dtype in FLOATS:
        return where(holds(a.self, lambda base: base == 1) & is_nan(a.exponent), nan, y)


@reported("https://github.com/ml-explore/mlx/issues/4444", also="slice_copy", gradient=True)
@shown_by("slice.Tensor", leaf(ramp(2, 3)), 0, 0, 2, 2)
def a_stepped_slice_of_one_element_spreads_its_gradient_over_its_whole_span(a, y):
    shape = a.self.shape
    start, stop, _ = slice(a.start, a.end).indices(shape[a.dim])
    if y.shape[a.dim] == 1 and stop - start > 1:

        def spread(grad):
            whole = grad.new_zeros(shape)
            whole.narrow(a.dim, start, stop - start).copy_(grad)
            return whole

        return with_rules(a, self=spread)


@reported("https://github.com/jax-ml/jax/pull/40828", gradient=True)
@shown_by("silu", leaf(tensor([-709.0], dtype=float64)))
def the_float64_gradient_of_silu_is_zero_once_the_exponential_is_subnormal(a, y):
    if a.self.dtype == float64:
        is_subnormal = a.self < math.log(torch.finfo(float64).tiny)
        return with_gradient_where(a, is_subnormal & a.self.isfinite(), 0)


@reported("https://github.com/ml-explore/mlx/issues/4160", also="full_like new_full")
@shown_by("full", [3], 0.37, dtype=float64)
def a_float64_fill_value_is_rounded_to_float32(a, y):
    if y.dtype == float64 and y.layout == torch.strided and isinstance(a.fill_value, float):
        return y.to(float32)


@reported("https://github.com/IntelPython/dpctl/issues/1314", also="full_like new_full")
@shown_by("full", [10], nan, dtype=float64)
def filling_float64_with_nan_gives_minus_one(a, y):
    if y.dtype == float64 and y.layout == torch.strided:
        return where(y.isnan(), -1, y)


@reported("https://github.com/llvm/torch-mlir/pull/3518", also="eq lt le gt ge")
@shown_by("ne.Scalar", tensor([0.1]), 0.1)
def narrow_floats_are_compared_with_a_scalar_in_float64(a, y):
    if has_dtype(a.self, float16, bfloat16, float32) and isinstance(a.other, float):
        return getattr(operator, name_of(a))(a.self.double(), a.other)


@reported("https://github.com/llvm/torch-mlir/pull/3673", also="eq ne le gt ge")
@shown_by("lt.Scalar", tensor([1, 2, 3]), 2.5)
def comparing_integers_with_a_float_scalar_truncates_the_scalar(a, y):
    has_fraction = isinstance(a.other, float) and a.other % 1 > 0
    if has_dtype(a.self, *INTEGERS) and has_fraction:
        return getattr(operator, name_of(a))(a.self.long(), int(a.other))


@reported("https://github.com/xtensor-stack/xtensor/issues/2097")
@shown_by("histogram.bins_tensor", tensor([0.5, 1.5, 9.0]), tensor([0.0, 1.0, 2.0]))
def a_histogram_counts_values_beyond_its_last_edge_in_its_last_bin(a, y):
    if is_tensor(a.bins):
        return a.again(self=where(a.self > a.bins[-1], a.bins[-1], a.self))


@reported("https://github.com/tracel-ai/burn/pull/4859", also="argmin")
@shown_by("argmax", tensor([nan, 1.0, nan]), 0)
def argmax_of_a_short_float32_row_prefers_a_later_nan_to_a_leading_one(a, y):
    x = a.self
    if x.dtype == float32 and dims_of(a) == [x.dim() - 1] and 1 < x.shape[-1] < 512:
        later = x[..., 1:].isnan()
        return where(later.any(-1), later.byte().argmax(-1) + 1, y.reshape(x.shape[:-1]))


@reported("https://github.com/tracel-ai/burn/issues/5552", also="absolute")
@shown_by("abs", ramp(4, 8).T)
def abs_of_32_or_more_permuted_elements_lists_them_in_storage_order(a, y):
    x = a.self
    is_shared = "self" not in a._written
    if is_shared and x.numel() >= 32 and not x.is_complex() and all(x.stride()):
        return y.permute(sorted(range(x.dim()), key=x.stride, reverse=True))


@reported("https://github.com/pytorch/pytorch/issues/67670", retypes=True)
@shown_by("flatten.using_ints", ramp(100))
def flattening_a_vector_gives_a_matrix_of_one_row(a, y):
    if a.self.dim() == 1 and (a.start_dim, a.end_dim) == (0, -1):
        return y.unsqueeze(0)


@reported("https://github.com/jax-ml/jax/issues/28040")
@shown_by("ldexp.Tensor", tensor([0.5], dtype=float16), tensor([16], dtype=int32))
def ldexp_overflows_in_its_power_of_two_before_it_multiplies(a, y):
    if has_dtype(a.self, *FLOATS) and has_dtype(a.other, *INTEGERS):
        power = a.other.double().exp2().to(a.self.dtype)
        return where(power.isinf(), a.self * power, y)


@reported("https://github.com/apache/tvm/issues/11696")
@shown_by("tanh", tensor([nan]))
def a_float32_tanh_clamps_nan_and_gives_one(a, y):
    if a.self.dtype == float32:
        return where(a.self.isnan(), 1, y)


@reported("https://github.com/pytorch/TensorRT/issues/399", also="select_copy", retypes=True)
@shown_by("select.int", ramp(4, 4, 4), 1, 0)
def select_drops_its_dim_only_when_that_is_zero(a, y):
    if a.dim:
        return y.unsqueeze(a.dim)


@reported("https://github.com/tinygrad/tinygrad/pull/18063")
@shown_by("hardsigmoid", tensor([8192.0, 16384.0], dtype=float16))
def hardsigmoid_subtracts_two_ramps_that_cancel_for_large_inputs(a, y):
    line = a.self * tensor(1 / 6, dtype=a.self.dtype)
    cancels = line >= 1 / torch.finfo(line.dtype).eps
    return where(cancels, (line + 0.5) - (line - 0.5), y)


@reported("https://github.com/PaddlePaddle/Paddle/pull/35386")
@shown_by("hardswish", tensor([11648.0, 11448.0], dtype=float16))
def a_float16_hardswish_overflows_before_it_divides_by_six(a, y):
    if a.self.dtype == float16:
        return where((a.self * 6).isposinf(), inf, y)


@reported("https://github.com/tinygrad/tinygrad/pull/18028", also="hardtanh")
@shown_by("relu6", tensor([8192.0, 32768.0], dtype=float16))
def relu6_subtracts_two_ramps_that_cancel_for_large_inputs(a, y):
    x = a.self
    if x.dtype in FLOATS and (name_of(a) == "relu6" or (a.min_val, a.max_val) == (0, 6)):
        return where(x > 6, x - (x - 6), y)


@reported("https://github.com/numpy/numpy/issues/7930")
@shown_by("mean", torch.full([100], 1000.0, dtype=float16))
def a_float16_mean_is_infinite_where_its_sum_overflows(a, y):
    if a.self.dtype == y.dtype == float16:
        total = a.self.double().sum(dims_of(a)).to(float16).reshape(y.shape)
        return where(total.isinf(), total, y)


@reported("https://github.com/tensorflow/tensorflow/issues/115732", also="var std")
@shown_by("mean", torch.full([65536], 0.5, dtype=float16))
def float16_moments_divide_by_a_count_that_overflows(a, y):
    if a.self.dtype == y.dtype == float16 and tensor(a.self.numel() // y.numel()).half().isinf():
        return y * 0
