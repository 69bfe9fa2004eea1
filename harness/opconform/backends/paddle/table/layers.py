"""Maps convolution, pooling, resampling, normalisation, attention and losses."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from string import Formatter
from typing import Any

from opconform.backends.common.table import Table, When, WhenTogether

_F = "paddle.nn.functional"
_WINDOW = "self, {kernel_size}, {stride}, {padding}, ceil_mode=ceil_mode"
_AVERAGE = f"{_WINDOW}, exclusive=not count_include_pad, divisor_override=divisor_override"
_CONVOLVE = "input, weight, bias, {stride}, {padding}, dilation={dilation}, groups=groups"
_REDUCTION = "reduction=['none', 'mean', 'sum'][reduction]"
_CLASSES = f"self, target, weight=weight, ignore_index=ignore_index, {_REDUCTION}"


def _is_single(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1


def _is_given(value: Any) -> bool:
    return value is not None


def _per_dim(template: str, **conditions: Any) -> Iterator[When]:
    """Writes a list of one as a number, which is how Paddle takes one value for all dims."""
    names = [name for _, name, _, _ in Formatter().parse(template) if name]
    for choice in product((True, False), repeat=len(names)):
        single = [name for name, chosen in zip(names, choice, strict=True) if chosen]
        source = template.format_map({n: f"{n}[0]" if n in single else n for n in names})
        yield When(source, **dict.fromkeys(single, _is_single), **conditions)


def _pooling(template: str) -> tuple[When, ...]:
    return (*_per_dim(template.replace("{stride}", "None"), stride=[]), *_per_dim(template))


def _convolutions(dims: int) -> Iterator[When]:
    def fits(weight: Any) -> bool:
        return len(weight.shape) == dims + 2

    yield from _per_dim(
        f"{_F}.conv{dims}d({_CONVOLVE})",
        weight=fits,
        transposed=False,
        output_padding=lambda padding: not any(padding),
    )
    yield from _per_dim(
        f"{_F}.conv{dims}d_transpose({_CONVOLVE}, output_padding={{output_padding}})",
        weight=fits,
        transposed=True,
    )


def _transposed_convolutions(dims: int) -> tuple[When, ...]:
    source = f"{_F}.conv{dims}d_transpose({_CONVOLVE}, output_padding={{output_padding}})"
    return tuple(_per_dim(source, input=_has_rank(dims + 2)))


def _upsampling(op: str, mode: str, keywords: str = "") -> Table:
    rest = f"output_size, scale_factor=scale_factors, mode={mode!r}, align_corners=align_corners"
    return {
        f"{op}.default": f"{_F}.interpolate(self, {rest}{keywords})",
        f"{op}.vec": f"{_F}.interpolate(input, {rest}{keywords})",
    }


def _grid_sampling() -> tuple[When, ...]:
    return tuple(
        When(
            f"{_F}.grid_sample(input, grid, {mode!r}, {padding!r}, align_corners)",
            interpolation_mode=mode_number,
            padding_mode=padding_number,
        )
        for mode_number, mode in enumerate(("bilinear", "nearest"))
        for padding_number, padding in enumerate(("zeros", "border", "reflection"))
    )


def _batch_norm(training: str, template: str = "({}, ..., ...)") -> str:
    # Paddle's momentum weighs the old statistics, and torch's the new.
    arguments = f"input, running_mean, running_var, weight, bias, {training}, 1 - momentum, eps"
    return template.format(f"{_F}.batch_norm({arguments})")


def _layer_norms(template: str) -> Iterator[When]:
    """Maps layer norms whose weight and bias fit. Paddle takes them flat, so it cannot refuse."""

    def call(weight: str, bias: str) -> str:
        arguments = f"input, normalized_shape, weight={weight}, bias={bias}, epsilon=eps"
        return template.format(f"{_F}.layer_norm({arguments})")

    def fits(parameter: Any, shape: list[int]) -> bool:
        return parameter is not None and list(parameter.shape) == shape

    yield When(call("weight", "bias"), normalized_shape=lambda shape: len(shape) < 2)
    yield When(call("weight", "bias"), weight=None, bias=None)
    yield WhenTogether(
        call("weight.flatten()", "bias"),
        lambda normalized_shape, weight, bias: bias is None and fits(weight, normalized_shape),
    )
    yield WhenTogether(
        call("weight", "bias.flatten()"),
        lambda normalized_shape, weight, bias: weight is None and fits(bias, normalized_shape),
    )
    yield WhenTogether(
        call("weight.flatten()", "bias.flatten()"),
        lambda normalized_shape, weight, bias: (
            fits(weight, normalized_shape) and fits(bias, normalized_shape)
        ),
    )


def _has_rank(rank: int) -> Callable[[Any], bool]:
    """Returns a test of a tensor's rank, since Paddle's layers need a batch."""
    return lambda tensor: len(tensor.shape) == rank


def _sizes_fit(input: Any, N: int, C: int, HxW: int) -> bool:
    """Says whether N, C and HxW fit the input. Paddle works them out, so it cannot refuse."""
    return [*input.shape[:2], math.prod(input.shape[2:])] == [N, C, HxW]


OPERATORS: Table = {
    "convolution": tuple(form for dims in (1, 2, 3) for form in _convolutions(dims)),
    "col2im": f"{_F}.fold(self, output_size, kernel_size, stride, padding, dilation)",
    **{f"avg_pool{n}d": _pooling(f"{_F}.avg_pool{n}d({_AVERAGE})") for n in (1, 2, 3)},
    **{
        f"max_pool{n}d_with_indices": _pooling(f"{_F}.max_pool{n}d({_WINDOW}, return_mask=True)")
        for n in (1, 2, 3)
    },
    "adaptive_avg_pool1d": f"{_F}.adaptive_avg_pool1d(self, output_size)",
    "_adaptive_avg_pool2d": f"{_F}.adaptive_avg_pool2d(self, output_size)",
    "_adaptive_avg_pool3d": f"{_F}.adaptive_avg_pool3d(self, output_size)",
    **_upsampling("upsample_nearest2d", "nearest"),
    **_upsampling("upsample_nearest3d", "nearest"),
    **_upsampling("upsample_linear1d", "linear"),
    **_upsampling("upsample_bilinear2d", "bilinear"),
    **_upsampling("upsample_trilinear3d", "trilinear"),
    **_upsampling("upsample_bicubic2d", "bicubic"),
    **_upsampling("_upsample_bilinear2d_aa", "bilinear", ", antialias=True"),
    **_upsampling("_upsample_bicubic2d_aa", "bicubic", ", antialias=True"),
    **dict.fromkeys(("grid_sampler", "grid_sampler_2d", "grid_sampler_3d"), _grid_sampling()),
    "affine_grid_generator": f"{_F}.affine_grid(theta, size, align_corners)",
    "_softmax": When(
        "paddle.compat.nn.functional.softmax(self, dim, out=out)", half_to_float=False
    ),
    "_log_softmax": When(f"{_F}.log_softmax(self, dim)", half_to_float=False),
    # Paddle returns neither the statistics nor the mask.
    "native_layer_norm": tuple(_layer_norms("({}, ..., ...)")),
    "native_group_norm": WhenTogether(
        f"({_F}.group_norm(input, group, eps, weight, bias), ..., ...)", _sizes_fit
    ),
    "_native_batch_norm_legit.default": _batch_norm("training"),
    "_native_batch_norm_legit_no_training": _batch_norm("False"),
    # With nothing to drop it returns its input, as torch's own functional does.
    "native_dropout": When(
        f"({_F}.dropout(input, p), ...)", p=bool, train=lambda train: train is not False
    ),
    **{
        f"conv{n}d": When(
            f"{_F}.conv{n}d(input, weight, bias=bias, stride=stride, padding=padding, "
            "dilation=dilation, groups=groups)",
            input=_has_rank(n + 2),
        )
        for n in (1, 2, 3)
    },
    **{f"conv_transpose{n}d": _transposed_convolutions(n) for n in (1, 2, 3)},
    "im2col": "paddle.compat.nn.functional.unfold(self, kernel_size, dilation, padding, stride)",
    **{f"max_pool{n}d": _pooling(f"{_F}.max_pool{n}d({_WINDOW})") for n in (1, 2, 3)},
    "adaptive_max_pool2d": When(
        f"{_F}.adaptive_max_pool2d(self, output_size, True)", self=_has_rank(4)
    ),
    "pixel_shuffle": When(f"{_F}.pixel_shuffle(self, upscale_factor)", self=_has_rank(4)),
    "pixel_unshuffle": When(f"{_F}.pixel_unshuffle(self, downscale_factor)", self=_has_rank(4)),
    "softmax": "paddle.compat.nn.functional.softmax(self, dim, dtype=dtype)",
    "log_softmax": f"{_F}.log_softmax(self, dim, dtype=dtype)",
    "layer_norm": tuple(_layer_norms("{}")),
    "group_norm": f"{_F}.group_norm(input, num_groups, epsilon=eps, weight=weight, bias=bias)",
    "scaled_dot_product_attention": (
        "paddle.compat.nn.functional.scaled_dot_product_attention(query, key, value, "
        "attn_mask=attn_mask, is_causal=is_causal, scale=scale, enable_gqa=enable_gqa)"
    ),
    **{
        op: f"{_F}.{op}(self, target, {_REDUCTION})"
        for op in ("l1_loss", "mse_loss", "soft_margin_loss")
    },
    "huber_loss": f"{_F}.smooth_l1_loss(self, target, {_REDUCTION}, delta=delta)",
    "kl_div": f"{_F}.kl_div(self, target, {_REDUCTION}, log_target=log_target)",
    "binary_cross_entropy": f"{_F}.binary_cross_entropy(self, target, weight=weight, {_REDUCTION})",
    "binary_cross_entropy_with_logits": (
        f"{_F}.binary_cross_entropy_with_logits(self, target, weight=weight, {_REDUCTION}, "
        "pos_weight=pos_weight)"
    ),
    "nll_loss": When(f"{_F}.nll_loss({_CLASSES})", self=_has_rank(2)),
    "cross_entropy_loss": When(
        f"{_F}.cross_entropy({_CLASSES}, label_smoothing=label_smoothing)",
        self=_has_rank(2),
        target=_has_rank(1),
    ),
    "cosine_similarity": f"{_F}.cosine_similarity(x1, x2, axis=dim, eps=eps)",
    "adaptive_max_pool3d": When(
        f"{_F}.adaptive_max_pool3d(self, output_size, True)", self=_has_rank(5)
    ),
    "multi_margin_loss": When(
        f"{_F}.multi_margin_loss(self, target, p=p, margin=margin, weight=weight, {_REDUCTION})",
        self=_has_rank(2),
    ),
    "adaptive_avg_pool3d": When(f"{_F}.adaptive_avg_pool3d(self, output_size)", self=_has_rank(5)),
    "adaptive_max_pool1d": When(
        f"{_F}.adaptive_max_pool1d(self, output_size[0], True)", self=_has_rank(3)
    ),
    "cosine_embedding_loss": (
        f"{_F}.cosine_embedding_loss(input1, input2, target, margin=margin, {_REDUCTION})"
    ),
    "hinge_embedding_loss": f"{_F}.hinge_embedding_loss(self, target, margin=margin, {_REDUCTION})",
    "margin_ranking_loss": (
        f"{_F}.margin_ranking_loss(input1, input2, target, margin=margin, {_REDUCTION})"
    ),
    "poisson_nll_loss": f"{_F}.poisson_nll_loss(input, target, log_input, full, eps, {_REDUCTION})",
    "triplet_margin_loss": (
        f"{_F}.triplet_margin_loss(anchor, positive, negative, margin=margin, p=p, epsilon=eps, "
        f"swap=swap, {_REDUCTION})"
    ),
    "pairwise_distance": f"{_F}.pairwise_distance(x1, x2, p=p, epsilon=eps, keepdim=keepdim)",
    "smooth_l1_loss": (
        f"{_F}.smooth_l1_loss(self, target, {_REDUCTION}, delta=float(beta), is_huber=False)"
    ),
    "multilabel_margin_loss": When(
        f"{_F}.multi_label_margin_loss(self, target, {_REDUCTION})", self=_has_rank(2)
    ),
    "nll_loss_forward": When(f"({_F}.nll_loss({_CLASSES}), ...)", self=_has_rank(2)),
    "nll_loss2d": When(f"{_F}.nll_loss({_CLASSES})", self=_has_rank(4)),
    "nll_loss2d_forward": When(f"({_F}.nll_loss({_CLASSES}), ...)", self=_has_rank(4)),
    "nll_loss_nd": When(f"{_F}.nll_loss({_CLASSES})", self=lambda scores: len(scores.shape) > 1),
    "adaptive_avg_pool2d": When(f"{_F}.adaptive_avg_pool2d(self, output_size)", self=_has_rank(4)),
    "channel_shuffle": When(f"{_F}.channel_shuffle(self, groups)", self=_has_rank(4)),
    "dropout": f"{_F}.dropout(input, p, training=train)",
    "alpha_dropout": f"{_F}.alpha_dropout(input, p, train)",
    "feature_dropout": When(f"{_F}.dropout2d(input, p, train)", input=_has_rank(4)),
    # Paddle needs running statistics.
    "batch_norm": When(
        _batch_norm("training", "{}"), running_mean=_is_given, cudnn_enabled=lambda _: True
    ),
    "native_batch_norm": When(_batch_norm("training"), running_mean=_is_given),
    "instance_norm": When(
        f"{_F}.instance_norm(input, weight=weight, bias=bias, eps=eps)",
        running_mean=None,
        running_var=None,
        use_input_stats=True,
        momentum=lambda _: True,
        cudnn_enabled=lambda _: True,
    ),
    "rms_norm": f"{_F}.rms_norm(input, normalized_shape, weight=weight, eps=eps)",
}
