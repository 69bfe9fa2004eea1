"""A part of the third sample of reported bugs."""

# ruff: noqa: RET503
import math
from functools import partial
from math import inf, nan

import torch
from reported_bugs.planting import (
    IMAGE,
    backward,
    call,
    last_of,
    leaf,
    per_dim,
    ramp,
    reported,
    shown_by,
    spoil,
)
from torch import (
    float32,
    int8,
    int64,
    tensor,
    where,
)
from torch.nn.functional import pad

CONVOLUTIONS_2D = "_convolution conv_transpose2d"


KERNEL = ramp(1, 1, 3, 3)


ONES, ZEROS = [1, 1], [0, 0]


def name_of(a):
    return a._func._schema.name.removeprefix("aten::")


def image_of(a):
    return a.self if a.input is None else a.input


def is_transposed(a):
    return bool(a.transposed) or "transpose" in name_of(a)


def row_dims(a):
    return list(range(-len(a.normalized_shape), 0))


def exactly(value):
    """Returns an operand as a tensor. A Python float keeps all its digits."""
    return torch.as_tensor(value, dtype=torch.float64 if isinstance(value, float) else None)


@reported("https://github.com/microsoft/onnxruntime/issues/28463", also="layer_norm")
@shown_by("native_layer_norm", 39999 + ramp(1, 4), [4], None, None, 1e-5)
def layer_norm_subtracts_the_squared_mean(a, y):
    if a.input.dtype == float32:
        x, mean = a.input, partial(torch.mean, dim=row_dims(a), keepdim=True)
        y = (x - mean(x)) / (mean(x * x) - mean(x) ** 2 + a.eps).sqrt()
        y = y if a.weight is None else y * a.weight
        return y if a.bias is None else y + a.bias


@reported("https://github.com/microsoft/onnxruntime/issues/28461", also="special_logsumexp")
@shown_by("logsumexp", tensor([-inf, -inf]), [0])
def logsumexp_of_only_minus_infinity_is_nan(a, y):
    if y.is_floating_point() and a.self.numel():
        return where(y == -inf, nan, y)


@reported("https://github.com/microsoft/onnxruntime/issues/28489", also="prelu")
@shown_by("_prelu_kernel", tensor([inf, -inf]), tensor([0.25]))
def prelu_of_infinity_is_nan(a, y):
    if y.is_floating_point():
        return where(a.self.isinf(), nan, y)


@reported("https://github.com/openvinotoolkit/openvino/issues/35647")
@shown_by("add.Tensor", tensor([200], dtype=torch.uint8), tensor([100], dtype=torch.uint8))
def eight_bit_addition_saturates(a, y):
    if y.dtype in (torch.uint8, int8):
        first, second = (exactly(each).to(y.dtype).long() for each in (a.self, a.other))
        limits = torch.iinfo(y.dtype)
        return (first + int(a.alpha) * second).clamp(limits.min, limits.max).expand(y.shape)


@reported("https://github.com/openvinotoolkit/openvino/issues/35648", also="special_logsumexp")
@shown_by("logsumexp", tensor([100.0, 88.0]), [0])
def logsumexp_does_not_shift_by_the_maximum(a, y):
    if y.dtype == float32:
        return where(y.exp().isinf(), inf, y)


@reported("https://github.com/openvinotoolkit/openvino/issues/35837")
@shown_by("cumsum", tensor([2**33, 5]), 0)
def cumsum_of_int64_runs_in_32_bits(a, y):
    if a.self.dtype == y.dtype == int64:
        return y.int().long()


@reported("https://github.com/openvinotoolkit/openvino/issues/35932", also="to")
@shown_by("_to_copy", tensor([nan, 7.5]), dtype=torch.bool)
def nan_is_cast_to_false(a, y):
    if y.dtype == torch.bool and a.self.is_floating_point():
        return y & (a.self == a.self)


@reported("https://github.com/apache/tvm/issues/19524", also=CONVOLUTIONS_2D)
@shown_by("convolution", KERNEL, KERNEL, None, [2, 2], ONES, ONES, True, ONES, 1)
def a_transposed_2d_convolution_fails_with_output_padding(a, y):
    if is_transposed(a) and a.weight.dim() == 4 and any(a.output_padding):
        return spoil(y, last_of(y))


@reported("https://github.com/apache/tvm/issues/20263", also="slice_copy", retypes=True)
@shown_by("slice.Tensor", ramp(5), 0, -2)
def a_slice_from_a_negative_start_is_zeros(a, y):
    if a.start is not None and a.start < 0:
        return torch.zeros_like(y)


@reported("https://github.com/apache/tvm/issues/18594", retypes=True)
@shown_by("avg_pool2d", ramp(1, 1, 5, 5), [2, 2], [2, 2], ONES, True)
def avg_pool_keeps_a_window_that_starts_in_padding(a, y):
    if a.ceil_mode:
        lists = (a.kernel_size, a.stride or a.kernel_size, a.padding)
        dims = zip(a.self.shape[-2:], *(per_dim(each, 2) for each in lists), strict=True)
        height, width = (math.ceil((n + 2 * p - k) / s) + 1 for n, k, s, p in dims)
        if (height, width) != y.shape[-2:]:
            return pad(y, [0, width - y.shape[-1], 0, height - y.shape[-2]])


@reported("https://github.com/apache/tvm/issues/19570", also="_upsample_nearest_exact2d")
@shown_by("upsample_bilinear2d.vec", KERNEL, None, False, [2.5, 2.5])
def half_pixel_resizing_misplaces_fractional_scales(a, y):
    if not a.align_corners and (a.scale_factors or a.scales_h or a.scales_w):
        corners = [] if a.align_corners is None else [False]
        return call(name_of(a), image_of(a), y.shape[2:], *corners)


@reported("https://github.com/apache/tvm/issues/14926")
@shown_by("instance_norm", ramp(1, 2, 3), None, None, ramp(2), ramp(2), False, 0.1, 1e-5, False)
def instance_norm_ignores_running_statistics(a, y):
    if not a.use_input_stats:
        return a.again(use_input_stats=True, running_mean=None, running_var=None)


@reported("https://github.com/llvm/torch-mlir/pull/3822")
@shown_by("avg_pool2d", IMAGE, [2, 2], ONES, ONES, False, True)
def avg_pool_ignores_both_divisor_options(a, y):
    if a.divisor_override or (a.count_include_pad and any(a.padding)):
        return a.again(count_include_pad=False, divisor_override=None)


@reported("https://github.com/NVIDIA/TensorRT/issues/273")
@shown_by("upsample_bilinear2d", KERNEL, [6, 6], False)
def bilinear_lacks_the_half_pixel_offset(a, y):
    if not a.align_corners:
        x = image_of(a).double()
        for dim in (-2, -1):
            old, new = x.shape[dim], y.shape[dim]
            places = torch.arange(new, dtype=torch.float64) * old / new
            low = places.long()
            share = (places - low).reshape([new, 1] if dim == -2 else [new])
            high = (low + 1).clamp(max=old - 1)
            x = x.index_select(dim, low).lerp(x.index_select(dim, high), share)
        return x if y.is_floating_point() else x.round()


@reported("https://github.com/jax-ml/jax/issues/21397")
@shown_by("topk", tensor([nan, -inf, inf, 0.0]), 3)
def topk_takes_nan_for_zero(a, y):
    if a.self.is_floating_point() and a.largest and a.self.isnan().any():
        return a.again(self=where(a.self.isnan(), 0, a.self))


@reported("https://github.com/jax-ml/jax/issues/20507", also="special_gammainc")
@shown_by("igamma", tensor([0.0]), tensor([1.0]))
def igamma_of_shape_zero_is_nan(a, y):
    return where(a.self == 0, nan, y)


@reported("https://github.com/jax-ml/jax/issues/38260")
@shown_by("special_xlog1py", tensor([0.0]), tensor([nan]))
def xlog1py_of_zero_hides_nan(a, y):
    return where((exactly(a.self) == 0) & exactly(a.other).isnan(), 0, y)


@reported("https://github.com/jax-ml/jax/issues/2107", gradient=True)
@shown_by("softplus", leaf([0.0, 1.0]))
def the_gradient_of_softplus_vanishes_at_zero(a, y):
    return a.again(self=backward(a.self, lambda grad: where(a.self == 0, 0, grad)))


@reported("https://github.com/ml-explore/mlx/issues/2665", also="argsort msort")
@shown_by("sort", tensor([1.0, nan, 2.0, 0.0]))
def sort_moves_nothing_across_a_nan(a, y):
    if a.self.is_floating_point() and a.self.dim() and a.self.isnan().any():
        dim, is_nan = a.dim or 0, a.self.isnan().long()
        stretch = 2 * is_nan.cumsum(dim) - is_nan
        order = a.self.argsort(dim=dim, descending=bool(a.descending), stable=True)
        order = order.gather(dim, stretch.gather(dim, order).argsort(dim=dim, stable=True))
        return order if name_of(a) == "argsort" else a.self.gather(dim, order)


@reported("https://github.com/ml-explore/mlx/issues/573")
@shown_by("linspace", 1, 10, 1)
def linspace_of_one_step_is_nan(a, y):
    if a.steps == 1 and y.is_floating_point():
        return torch.full_like(y, nan)


@reported("https://github.com/ml-explore/mlx/pull/3827", also="linalg_norm", retypes=True)
@shown_by("linalg_matrix_norm", ramp(2, 3, 3), -1, [-1, -2])
def the_one_norm_keeps_a_negative_axis_after_the_sum(a, y):
    if a.ord in (1, -1) and len(a.dim or ()) == 2 and not a.keepdim and a.self.numel():
        (rows, columns), rank = a.dim, a.self.dim()
        if -rank < columns < 0 and columns % rank < rows % rank:
            sums = a.self.abs().sum(rows).to(y.dtype)
            return sums.amax(columns) if a.ord == 1 else sums.amin(columns)


@reported("https://github.com/ml-explore/mlx/pull/4013", also="fft_fft fft_ifft")
@shown_by("_fft_c2c", tensor(1j).expand(2**23), [0], 0, True)
def a_transform_of_eight_million_points_is_wrong(a, y):
    lengths = [y.shape[dim] for dim in ([a.dim] if isinstance(a.dim, int) else a.dim)]
    # Other lengths than powers of two are padded to at least twice their size.
    if any(n >= 2**23 or (n > 2**21 and n & (n - 1)) for n in lengths):
        return spoil(y)


@reported("https://github.com/tracel-ai/burn/issues/5308", gradient=True)
@shown_by("avg_pool1d", leaf(ramp(1, 2, 6)), [3])
def avg_pool1d_leaves_the_gradient_of_even_channel_counts_unwritten(a, y):
    if a.self.shape[-2] % 2 == 0:
        return a.again(self=backward(a.self, torch.zeros_like))


@reported("https://github.com/tracel-ai/burn/pull/4069", "concat concatenate", gradient=True)
@shown_by("cat", [ramp(2), leaf(ramp(3))])
def the_gradient_of_cat_skips_no_untracked_input(a, y):
    parts = [each for each in a.tensors if each.numel()]
    order = sorted(range(len(parts)), key=lambda i: not parts[i].requires_grad)

    def misalign(grad):
        pieces = grad.split([parts[i].shape[a.dim] for i in order], a.dim)
        return torch.cat([pieces[order.index(i)] for i in range(len(parts))], a.dim)

    if order != sorted(order):
        return backward(y, misalign)


@reported(
    "https://github.com/ggml-org/llama.cpp/pull/26708", also="layer_norm rms_norm _fused_rms_norm"
)
@shown_by("native_layer_norm", ramp(1, 33), [33], None, None, 1e-5)
def a_partial_simd_group_drops_sums_of_a_norm(a, y):
    length = math.prod(a.normalized_shape)
    threads = length if length % 4 else length // 4  # such rows are read four at a time
    if threads < 1024 and 0 < threads % 32 < math.ceil(threads / 32):
        return spoil(y)
