"""Convolution, pooling, resampling and normalisation."""

from opconform.backends.table import Table, When

_F = "paddle.nn.functional"
_WINDOW = "self, kernel_size, stride or None, padding, ceil_mode=ceil_mode"
_AVERAGE = f"{_WINDOW}, exclusive=not count_include_pad"
_CONVOLVE = "input, weight, bias, stride, padding, dilation=dilation, groups=groups"
_RESIZE = "input, size=output_size, scale_factor=scale_factors"


def _convolutions(dims: int) -> tuple[When, When]:
    def fits(weight: object) -> bool:
        return len(getattr(weight, "shape", ())) == dims + 2

    return (
        When(
            f"{_F}.conv{dims}d({_CONVOLVE})",
            weight=fits,
            transposed=False,
            output_padding=lambda padding: not any(padding),
        ),
        When(
            f"{_F}.conv{dims}d_transpose({_CONVOLVE}, output_padding=output_padding)",
            weight=fits,
            transposed=True,
        ),
    )


OPERATORS: Table = {
    "convolution": tuple(form for dims in (1, 2, 3) for form in _convolutions(dims)),
    "col2im": f"{_F}.fold(self, output_size, kernel_size, stride, padding, dilation)",
    "avg_pool1d": f"{_F}.avg_pool1d({_AVERAGE})",
    "avg_pool2d": f"{_F}.avg_pool2d({_AVERAGE}, divisor_override=divisor_override)",
    "avg_pool3d": f"{_F}.avg_pool3d({_AVERAGE}, divisor_override=divisor_override)",
    "adaptive_avg_pool1d": f"{_F}.adaptive_avg_pool1d(self, output_size)",
    "_adaptive_avg_pool2d": f"{_F}.adaptive_avg_pool2d(self, output_size)",
    "_adaptive_avg_pool3d": f"{_F}.adaptive_avg_pool3d(self, output_size)",
    "max_pool2d_with_indices": f"{_F}.max_pool2d({_WINDOW}, return_mask=True)",
    "max_pool3d_with_indices": f"{_F}.max_pool3d({_WINDOW}, return_mask=True)",
    "upsample_nearest2d.vec": f"{_F}.interpolate({_RESIZE}, mode='nearest')",
    "upsample_bilinear2d.vec": (
        f"{_F}.interpolate({_RESIZE}, mode='bilinear', align_corners=align_corners)"
    ),
    "grid_sampler_2d": When(
        f"{_F}.grid_sample(input, grid, ['bilinear', 'nearest'][interpolation_mode], "
        "['zeros', 'border', 'reflection'][padding_mode], align_corners)",
        interpolation_mode=lambda mode: mode in (0, 1),
        padding_mode=lambda mode: mode in (0, 1, 2),
    ),
    "_softmax": When(
        "paddle.compat.nn.functional.softmax(self, dim, out=out)", half_to_float=False
    ),
    "_log_softmax": When(f"{_F}.log_softmax(self, dim)", half_to_float=False),
}
