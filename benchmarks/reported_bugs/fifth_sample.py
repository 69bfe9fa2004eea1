"""The fifth sample of reported bugs.

Where a report has one example and names no cause, the bug keeps that example's dtype or size.
"""

# ruff: noqa: RET503
import math
from math import inf, nan

import torch
from reported_bugs.planting import (
    IMAGE,
    as_if_contiguous,
    backward,
    last_of,
    leaf,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    bfloat16,
    float16,
    float32,
    float64,
    int8,
    int32,
    ones_like,
    tensor,
    uint8,
    where,
    zeros_like,
)

ONES, ZEROS = [1, 1], [0, 0]
PLAIN = (None, ONES, ZEROS, ONES, False, ZEROS, 1)  # a convolution's arguments after the weight
TRANSPOSED = (None, ONES, ZEROS, ONES, True, ZEROS, 1)
CANCELLING = tensor([1.0004, -1.0])
FLOAT8 = torch.ones(16, 16).to(torch.float8_e4m3fn)
UNSUMMABLE = (torch.complex32, torch.float8_e4m3fn, torch.float8_e5m2)


def op_of(a):
    return a._func._schema.name.removeprefix("aten::").removesuffix("_")


def is_tensor(value):
    return isinstance(value, torch.Tensor)


def is_whole_reduction(a):
    return a.dim is None and a.other is None


def right_factor(a):
    return next(each for each in (a.mat2, a.other, a.vec) if each is not None)


def as_tf32(x):
    """Returns float32 values cut to ten bits of fraction."""
    return (x.clone().view(int32) & -(2**13)).view(float32)


def with_gradient_of(source, y):
    """Returns the values of y, with the gradient of `source` wherever that is finite."""
    source = source.to(y.dtype)
    return where(source.isfinite(), y.detach() - (source.detach() - source), y)


@reported("https://github.com/intel/torch-xpu-ops/issues/3329")
@shown_by("cumprod", torch.ones(1).expand(10**6), 0)
def a_float_cumprod_of_a_million_factors_drifts(a, y):
    if y.dtype == float32 and y.dim() and y.shape[a.dim] >= 10**6:
        drift = torch.linspace(1, 1.005, y.shape[a.dim])
        return (y.movedim(a.dim, -1) * drift).movedim(-1, a.dim)


@reported("https://github.com/intel/torch-xpu-ops/issues/4396", retypes=True)
@shown_by("nonzero", tensor([False, True, False, True, False]))
def nonzero_of_a_mask_is_cut_short(a, y):
    if a.self.dtype == torch.bool:
        return y[:-1]


@reported("https://github.com/intel/torch-xpu-ops/issues/878", also="cdist")
@shown_by("_cdist_forward", ramp(2, 3), ramp(3, 3), 2.0, 2)
def euclidean_cdist_without_a_matrix_product_is_wrong(a, y):
    if a.p == 2 and a.compute_mode == 2:
        return spoil(y, last_of(y))


@reported("https://github.com/tenstorrent/tt-metal/issues/27993")
@shown_by("isnan", tensor([nan, 0.5], dtype=bfloat16))
def isnan_of_bfloat16_is_never_true(a, y):
    if a.self.dtype == bfloat16:
        return zeros_like(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/32274", also="max min")
@shown_by("mean", CANCELLING)
def whole_reductions_of_float32_lose_low_bits(a, y):
    if is_whole_reduction(a) and a.self.dtype == float32:
        return a.again(self=as_tf32(a.self))


@reported("https://github.com/PaddlePaddle/Paddle/issues/62429", also="_convolution conv2d")
@shown_by("convolution", CANCELLING.repeat(512).view(1, -1, 1, 1), ramp(1, 1024, 1, 1), *PLAIN)
def a_convolution_of_1024_channels_runs_in_tf32(a, y):
    is_wide = a.weight.dim() == 4 and not a.transposed and a.weight.shape[1] >= 1024
    if is_wide and a.input.dtype == a.weight.dtype == float32:
        return a.again(input=as_tf32(a.input), weight=as_tf32(a.weight))


@reported("https://github.com/apache/tvm/issues/14805")
@shown_by("threshold", tensor([-1.0, 2.0]), 1.0, 3.0)
def threshold_is_relu(a, y):
    return a.again(threshold=0, value=0)


@reported("https://github.com/apache/tvm/pull/15752")
@shown_by("flip", ramp(2, 3), [0, 1])
def flip_takes_only_its_first_dim(a, y):
    if len(a.dims) > 1:
        return a.again(dims=a.dims[:1])


@reported("https://github.com/apple/coremltools/pull/2718", also="std")
@shown_by("var.correction", ramp(3, 5), [-1], correction=2)
def a_correction_from_two_up_counts_as_one(a, y):
    if a.correction is not None and a.correction >= 2:
        return a.again(correction=1)


@reported("https://github.com/pytorch/pytorch/pull/85839", also="std")
@shown_by("var.correction", ramp(3, 5), [-1])
def a_missing_correction_counts_as_zero(a, y):
    if a.correction is None and a.unbiased is None:
        return a.again(correction=0)


@reported("https://github.com/PaddlePaddle/Paddle/pull/73492", also="clip")
@shown_by("clamp", tensor([1e300, -1.0], dtype=float64), 0)
def a_missing_bound_of_a_double_clamp_is_the_float_limit(a, y):
    if a.self.dtype == y.dtype == float64:
        limit = torch.finfo(float32).max
        return y.clamp(-limit if a.min is None else -inf, limit if a.max is None else inf)


@reported("https://github.com/PaddlePaddle/Paddle/pull/72973", "special_logit", gradient=True)
@shown_by("logit", leaf([-0.5, 0.5, 1.5]))
def the_gradient_of_logit_is_zero_outside_its_domain(a, y):
    if a.eps is None and not a._written:
        is_outside = (a.self < 0) | (a.self > 1)
        return a.again(self=backward(a.self, lambda grad: where(is_outside, 0, grad)))


@reported("https://github.com/PaddlePaddle/Paddle/pull/72879", also="std")
@shown_by("var.correction", ramp(3, 1), [1], correction=1)
def the_unbiased_variance_of_one_element_is_zero(a, y):
    is_unbiased = a.correction in (None, 1) if a.unbiased is None else a.unbiased
    if is_unbiased and a.self.numel() <= y.numel() and a.self.cdouble().isfinite().all():
        return zeros_like(y)


@reported("https://github.com/ml-explore/mlx/issues/583")
@shown_by("add.Tensor", ramp(1, 1, 2, 1, 1, 2), ramp(2, 1))
def add_fails_to_broadcast_both_operands_from_rank_six(a, y):
    operands = (a.self, a.other)
    if y.dim() >= 6 and all(is_tensor(x) and x.numel() < y.numel() for x in operands):
        return spoil(y, last_of(y))


@reported("https://github.com/ml-explore/mlx/issues/1163", also="matmul mv")
@shown_by("mm", ramp(3, 3), ramp(3, 4)[:, 3:])
def a_matrix_times_a_strided_column_reads_it_as_contiguous(a, y):
    column = right_factor(a)
    is_column = column.dim() == 1 or column.shape[1:] == (1,)
    if a.self.dim() == 2 and is_column and not column.is_contiguous():
        name = {"mm": "mat2", "matmul": "other", "mv": "vec"}[op_of(a)]
        return a.again(**{name: as_if_contiguous(column)})


@reported("https://github.com/huggingface/candle/pull/3836", also="_convolution conv1d conv2d")
@shown_by("convolution", IMAGE, ramp(1, 2, 2, 2).mT, *PLAIN)
def a_convolution_reads_a_strided_weight_as_contiguous(a, y):
    if a.weight.dim() <= 4 and not a.transposed and not a.weight.is_contiguous():
        return a.again(weight=as_if_contiguous(a.weight))


@reported("https://github.com/huggingface/candle/pull/3839", "_convolution conv2d", gradient=True)
@shown_by("convolution", ramp(2, 2, 3, 3), leaf(ramp(2, 2, 2, 2)), *PLAIN)
def the_weight_gradient_of_a_batched_conv2d_misreads_a_transpose(a, y):
    is_batched = y.dim() == a.weight.dim() == 4 and len(y) > 1
    if is_batched and not a.transposed and max(a.input.shape[1], y.shape[1]) > 1:
        return a.again(weight=backward(a.weight, spoil))


@reported("https://github.com/huggingface/candle/pull/3279", also="_convolution conv_transpose2d")
@shown_by("convolution", IMAGE.bfloat16(), ramp(2, 1, 2, 2, dtype=bfloat16), *TRANSPOSED)
def a_transposed_2d_convolution_of_bfloat16_runs_the_1d_kernel(a, y):
    is_transposed = a.transposed or op_of(a) == "conv_transpose2d"
    if is_transposed and a.weight.dim() == 4 and y.dtype == bfloat16:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/issues/171282", retypes=True)
@shown_by("binary_cross_entropy_with_logits", *[ramp(2, 3, dtype=bfloat16) / 8] * 2, ramp(3))
def a_wider_weight_widens_the_loss_with_logits(a, y):
    if a.weight is not None and a.weight.dim():
        return y.to(torch.promote_types(y.dtype, a.weight.dtype))


@reported("https://github.com/pytorch/pytorch/issues/15647")
@shown_by("prod", torch.ones(20, 30, 400, dtype=uint8))
def the_product_of_a_large_tensor_is_zero(a, y):
    if a.dim is None and a.self.numel() >= 240000:
        return zeros_like(y)


@reported("https://github.com/pytorch/pytorch/issues/95768")
@shown_by("all", tensor([1.0, 0.0]))
def all_of_a_whole_float_tensor_is_true(a, y):
    if a.dim is None and a.self.dtype == float32:
        return ones_like(y)


@reported("https://github.com/pytorch/executorch/issues/12230", also="cross")
@shown_by("linalg_cross", ramp(3), ramp(3).flip(0))
def a_decomposed_cross_product_is_wrong(a, y):
    if y.dtype == float32:
        return spoil(y)


@reported("https://github.com/pytorch/pytorch/pull/107719")
@shown_by("_scaled_mm", FLOAT8, FLOAT8.T, tensor(1.0), tensor(-1.0), out_dtype=float32)
def scaled_mm_ends_in_a_relu(a, y):
    return y.float().relu()


@reported("https://github.com/microsoft/onnxscript/issues/2891")
@shown_by("pixel_unshuffle", ramp(1, 2, 2, 2), 2)
def pixel_unshuffle_puts_the_block_before_the_channel(a, y):
    return y.unflatten(-3, (a.self.shape[-3], -1)).transpose(-3, -4)


@reported("https://github.com/tenstorrent/tt-xla/issues/2672", retypes=True)
@shown_by("dot", ramp(3), ramp(3))
def dot_leaves_out_its_sum(a, y):
    return a.self * a.tensor


@reported("https://github.com/BobMcDear/attorch/issues/13", also="huber_loss")
@shown_by("smooth_l1_loss", tensor([-3.0, 0.5, 3.0]), torch.zeros(3), 0)
def smooth_losses_compare_the_signed_difference(a, y):
    limit = a.delta if a.beta is None else a.beta
    if limit > 0 and y.is_floating_point():
        excess = (a.self.double() - a.target.double() + limit).clamp(max=0) ** 2 / 2
        excess = excess if a.beta is None else excess / limit
        return y + (excess, excess.mean(), excess.sum())[a.reduction]


@reported("https://github.com/chainer/chainer/pull/1178", gradient=True)
@shown_by("huber_loss", leaf([-3.0, 0.5, 3.0]), torch.zeros(3), 0)
def the_gradient_of_huber_loss_ignores_its_cotangent(a, y):
    if not a._written:
        return backward(y, ones_like)


@reported("https://github.com/torch/cutorch/issues/320", also="index_add index_fill")
@shown_by("index_copy", torch.zeros(2, 500), 0, tensor([1]), ramp(1, 500))
def indexed_writes_stop_after_256_elements_of_a_slice(a, y):
    if y.dim() > 1 and y.numel() // y.shape[a.dim] > 256:
        one_slice = y.narrow(a.dim, 0, 1)
        places = torch.arange(one_slice.numel()).reshape(one_slice.shape)
        return where(places < 256, y, a.self)


@reported("https://github.com/DeepLink-org/DIOPI/issues/303", also="_index_put_impl")
@shown_by("index_put", ramp(3), [tensor([True, False, True])], tensor([5.0, 7.0]), True)
def index_put_fails_to_accumulate_through_a_mask(a, y):
    if a.accumulate and any(is_tensor(each) and each.dtype == torch.bool for each in a.indices):
        return spoil(y, y != a.self)


@reported("https://github.com/tenstorrent/tt-metal/issues/6726")
@shown_by("isposinf", tensor([inf, 1.0], dtype=bfloat16))
def isposinf_of_bfloat16_is_never_true(a, y):
    if a.self.dtype == bfloat16:
        return zeros_like(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/6725")
@shown_by("isinf", tensor([inf, 1.0], dtype=bfloat16))
def isinf_of_bfloat16_misses_positive_infinity(a, y):
    if a.self.dtype == bfloat16:
        return a.self == -inf


@reported("https://github.com/ml-explore/mlx/pull/2178", also="multiply", gradient=True)
@shown_by("mul.Tensor", leaf([1 + 2j, 3j]), tensor([2 + 3j, 1 - 1j]))
def the_gradient_of_a_complex_product_is_not_conjugated(a, y):
    if y.dtype in (torch.complex64, torch.complex128) and not a._written:
        first, second = (torch.as_tensor(each, dtype=y.dtype) for each in (a.self, a.other))
        return with_gradient_of(first * second.detach().conj() + first.detach().conj() * second, y)


@reported("https://github.com/pytorch/pytorch/issues/20208", retypes=True)
@shown_by("histc", ramp(5), 2)
def histc_counts_in_int64(a, y):
    return y.long()


@reported(
    "https://github.com/apache/tvm/issues/18703",
    also="_native_batch_norm_legit native_batch_norm batch_norm",
)
@shown_by("_native_batch_norm_legit_no_training", IMAGE, None, None, ramp(2), ramp(2), 0.1, 1e-5)
def batch_norm_always_takes_the_statistics_of_the_batch(a, y):
    if not a.training and y.dim() > 1:
        x = a.input.double().movedim(1, -1)
        rows = x.reshape(-1, x.shape[-1])
        normal = (x - rows.mean(0)) / (rows.var(0, correction=0) + a.eps).sqrt()
        normal = normal if a.weight is None else normal * a.weight.flatten()
        return (normal if a.bias is None else normal + a.bias.flatten()).movedim(-1, 1)


@reported("https://github.com/tracel-ai/burn/issues/4966", also="bmm matmul")
@shown_by("mm", ramp(500, 2), ramp(2, 2))
def a_float_product_of_500_rows_is_zero(a, y):
    if y.dtype == float32 and a.self.dim() > 1 and a.self.shape[-2] >= 500:
        return zeros_like(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/6533", gradient=True)
@shown_by("ldexp.Tensor", leaf([1.0]), leaf([0.0]))
def the_gradient_of_ldexp_takes_base_e_and_no_cotangent(a, y):
    if y.is_floating_point() and not a._written:
        mantissa, exponent = a.self.double(), a.other.double()
        slope = exponent.detach().exp() * math.log(2)
        linear = mantissa * slope + exponent * (mantissa.detach() * slope * math.log(2))
        return backward(with_gradient_of(linear, y), ones_like)


@reported("https://github.com/tenstorrent/tt-metal/issues/6534", gradient=True)
@shown_by("hardsigmoid", leaf(tensor([10.0, 1.0], dtype=bfloat16)))
def the_gradient_of_hardsigmoid_stays_on_above_three(a, y):
    if y.dtype == bfloat16 and not a._written:
        return with_gradient_of(where(a.self > 3, a.self / 6, y), y)


@reported("https://github.com/tenstorrent/tt-metal/issues/6589", gradient=True)
@shown_by("relu6", leaf(tensor([0.0, 1.0], dtype=bfloat16)))
def the_gradient_of_relu6_passes_at_zero(a, y):
    if y.dtype == bfloat16 and not a._written:
        return with_gradient_of(where(a.self == 0, a.self, y), y)


@reported("https://github.com/tenstorrent/tt-metal/issues/6536", also="arcsin", gradient=True)
@shown_by("asin", leaf(tensor([0.0, 0.5], dtype=bfloat16)))
def the_gradient_of_asin_is_wrong_at_zero(a, y):
    if y.dtype == bfloat16 and not a._written:
        return a.again(self=backward(a.self, lambda grad: spoil(grad, a.self == 0)))


@reported("https://github.com/tenstorrent/tt-metal/issues/53282")
@shown_by("addcmul", ramp(1), tensor([1e20]), tensor([1e20]), value=1e-10)
def addcmul_applies_its_scalar_last(a, y):
    operands = (a.self, a.tensor1, a.tensor2)
    if a.value != 1 and y.dtype in (float32, bfloat16) and {x.dtype for x in operands} == {y.dtype}:
        start, first, second = (x.float() for x in operands)
        return start + first * second * float(a.value.real)


@reported("https://github.com/flagos-ai/FlagGems/pull/4180")
@shown_by("addcdiv", -ramp(3, dtype=float16) / 3, *tensor([[1, 2, 3], [3, 3, 3]], dtype=float16))
def addcdiv_rounds_each_step_to_half_precision(a, y):
    dtypes = {x.dtype for x in (a.self, a.tensor1, a.tensor2)}
    if y.dtype in (float16, bfloat16) and dtypes == {y.dtype}:
        return a.self + a.tensor1 / a.tensor2 * float(a.value.real)


@reported("https://github.com/torch-spyre/torch-spyre/pull/3610")
@shown_by("signbit", tensor([-0.0, -1.0]))
def signbit_misses_negative_zero(a, y):
    if a.self.is_floating_point():
        return y & (a.self != 0)


@reported("https://github.com/pytorch/pytorch/issues/184826", also="layer_norm")
@shown_by("native_layer_norm", ramp(1, 2).expand(2**23, 2), [2], None, None, 1e-5)
def layer_norm_leaves_the_back_of_eight_million_odd_rows_unwritten(a, y):
    width = math.prod(a.normalized_shape)
    if width % 4 and y.numel() // width >= 2**23:
        rows = y.reshape(-1, width).clone()
        rows[len(rows) // 2 :] = 0
        return rows


@reported("https://github.com/ROCm/legacy-rocm-build/issues/1432")
@shown_by("pow.Tensor_Scalar", tensor([-2, 1, 2], dtype=int8), 5)
def the_fifth_power_of_int8_is_wrong(a, y):
    if y.dtype == int8 and not is_tensor(a.exponent) and a.exponent == 5:
        return spoil(y)


@reported("https://github.com/microsoft/DirectML/issues/398", also="bmm matmul")
@shown_by("mm", ramp(2, 2, dtype=float64) / 7, ramp(2, 2, dtype=float64))
def a_product_of_doubles_runs_in_float32(a, y):
    if a.self.dtype == float64:
        return a.self.float() @ right_factor(a).float()


@reported("https://github.com/pytorch/TensorRT/issues/401", also="split_copy", retypes=True)
@shown_by("split.Tensor", ramp(1, 6, 2), 2, 1)
def an_even_split_gives_chunks_of_one(a, y):
    size = a.split_size
    if isinstance(size, int) and size > 1 and a.self.shape[a.dim] % size == 0:
        return [chunk.narrow(a.dim, 0, 1) for chunk in a._func(a.self, size, a.dim)]


@reported("https://github.com/apache/tvm/issues/20232", also="split_copy", retypes=True)
@shown_by("split.Tensor", ramp(10), 6)
def split_evens_out_its_chunks(a, y):
    if isinstance(a.split_size, int) and a.split_size < a.self.shape[a.dim]:
        length = a.self.shape[a.dim]
        size = math.ceil(length / math.ceil(length / a.split_size))
        if size != a.split_size:
            return a._func(a.self, size, a.dim)


@reported("https://github.com/jax-ml/jax/pull/6590")
@shown_by("quantile.scalar", tensor([1.0, nan, 2.0, 3.0]), 0.25)
def quantile_sorts_nan_last_and_does_not_propagate_it(a, y):
    if a.self.isnan().any():
        found = a.again(self=where(a.self.isnan(), inf, a.self))
        return where(found.isfinite(), found, y)


@reported("https://github.com/apple/coremltools/issues/1901")
@shown_by("avg_pool2d", ramp(1, 1, 16, 12), [7, 7], [4, 4], [3, 3])
def avg_pool_fails_for_kernel_7_stride_4_and_padding_3(a, y):
    lists = (a.kernel_size, a.stride or a.kernel_size, a.padding)
    pairs = [per_dim([each] if isinstance(each, int) else each, 2) for each in lists]
    if pairs == [[7, 7], [4, 4], [3, 3]]:
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/issues/7375")
@shown_by("einsum", "abc,cd,def->abd", [ramp(2, 2, 2), ramp(2, 2), ramp(2, 2, 2)])
def einsum_fails_where_a_third_operand_has_labels_of_its_own_to_sum(a, y):
    inputs, arrow, output = (a.equation or "").partition("->")
    terms = inputs.split(",")
    if arrow and len(terms) == 3 and set(terms[2]) - set(terms[0] + terms[1] + output + ". "):
        return spoil(y)


@reported("https://github.com/microsoft/onnxruntime/pull/24603", "select_copy", retypes=True)
@shown_by("select.int", ramp(2, 3), 0, 1)
def a_scalar_index_keeps_its_dimension(a, y):
    return y.unsqueeze(a.dim)


@reported("https://github.com/pytorch/pytorch/issues/73622", also="linalg_det det")
@shown_by("_linalg_det", tensor([[1e-40, 1e-40], [0.0, 0.0]]).repeat(9, 1, 1))
def det_of_over_eight_matrices_is_nan_for_a_subnormal_pivot(a, y):
    if y.dtype == float32 and y.numel() > 8:
        matrices = a.self if a.A is None else a.A
        pivots = torch.linalg.lu_factor_ex(matrices).LU.diagonal(0, -2, -1)[..., :-1].abs()
        return where(((pivots > 0) & (pivots < torch.finfo(float32).tiny)).any(-1), nan, y)


@reported("https://github.com/apple/coremltools/pull/2373", retypes=True)
@shown_by("cumsum", tensor([0.5, 1.5, 2.5]), -1, dtype=int32)
def cumsum_ignores_dtype(a, y):
    if a.dtype is not None and a.self.dtype not in UNSUMMABLE:
        return a.again(dtype=None)


@reported("https://github.com/llvm/torch-mlir/pull/4601", also="sub subtract")
@shown_by("add.Tensor", tensor([1, 1], dtype=int32), tensor([128, 200], dtype=uint8))
def add_and_sub_extend_the_sign_of_a_widened_uint8(a, y):
    if is_tensor(a.self) and is_tensor(a.other):
        common = torch.result_type(a.self, a.other)
        name, x = ("self", a.self) if a.self.dtype == uint8 else ("other", a.other)
        if x.dtype == uint8 and common.itemsize > 1:
            return a.again(**{name: x.to(int8).to(common)})


@reported("https://github.com/llvm/torch-mlir/pull/2384", also="to")
@shown_by("_to_copy", tensor([1, 200], dtype=uint8), dtype=float32)
def a_cast_from_uint8_to_float_reads_it_as_signed(a, y):
    if a.self.dtype == uint8 and y.is_floating_point():
        return a.self.to(int8).to(y.dtype)


@reported("https://github.com/pytorch/pytorch/issues/191014")
@shown_by("bitwise_right_shift.Tensor_Scalar", tensor([-3527, 3527]), 8)
def a_signed_right_shift_rounds_toward_zero(a, y):
    if y.dtype in (int8, torch.int16, int32, torch.int64):
        values, counts = (torch.as_tensor(each).to(y.dtype) for each in (a.self, a.other))
        is_in_range = (counts > 0) & (counts < torch.iinfo(y.dtype).bits)
        return where(is_in_range & (values < 0) & (y << counts != values), y + 1, y)


@reported("https://github.com/microsoft/onnxruntime/issues/12076")
@shown_by("floor", torch.full((2, 2), 1e10))
def floor_goes_through_int32_in_groups_of_four(a, y):
    if y.dtype == float32:
        is_in_a_group = torch.arange(y.numel()).reshape(y.shape) < y.numel() // 4 * 4
        return where(is_in_a_group & y.isfinite() & (y.abs() >= 2.0**31), -(2.0**31), y)


@reported("https://github.com/onnx/onnx-tensorrt/pull/1060", also="grid_sampler grid_sampler_3d")
@shown_by("grid_sampler_2d", IMAGE, ramp(1, 2, 2, 2) / 10, 0, 0, False)
def grid_sampling_always_takes_the_nearest_point(a, y):
    if a.interpolation_mode != 1:
        return a.again(interpolation_mode=1)


@reported("https://github.com/tenstorrent/tt-metal/issues/31295", also="amax")
@shown_by("max.dim", tensor([[3, 418]], dtype=int32), 1)
def the_maximum_of_int32_along_a_dim_is_zero(a, y):
    if a.self.dtype == int32 and a.dim not in (None, [], ()):
        return zeros_like(y)


@reported("https://github.com/tenstorrent/tt-metal/issues/17557", also="max mean sum")
@shown_by("min", torch.ones(1, 1, 64, 32, dtype=bfloat16))
def whole_reductions_of_bfloat16_are_zero(a, y):
    if is_whole_reduction(a) and a.self.dtype == bfloat16:
        return zeros_like(y)
