"""The bundled specs blame a device for its bugs, and not for the ways of torch's GPU kernels."""

from pathlib import Path

import pytest

TOY = (Path(__file__).parent / "devices" / "toy.py").read_text()
# Each of these was seen on an H100.
AS_ON_A_GPU = """
plain_launch = launch


def launch(operator, args, kwargs):
    if operator is aten._foreach_addcmul.Tensor and isinstance(args[3], ToyTensor):
        raise RuntimeError("Expected scalars to be on CPU")
    return plain_launch(operator, args, kwargs)


def group_norm(x, *rest):
    assert x.is_contiguous()
    return aten.native_group_norm(x, *rest)


def layer_norm_backward(gradient, x, shape, mean, *rest):
    assert mean.dtype in (torch.float32, torch.float64)
    return aten.native_layer_norm_backward(gradient, x, shape, mean, *rest)


def batch_norm_backward(gradient, x, weight, mean, variance, saved, invstd, train, eps, mask):
    assert saved.dtype in (torch.float32, torch.float64)
    statistics = saved, invstd**-2 - eps, saved, invstd
    return aten.native_batch_norm_backward(gradient, x, weight, *statistics, train, eps, [True] * 3)


def sort_with_ties_reversed(x, dim=-1, descending=False):
    values, indices = aten.sort(x.flip(dim), dim, descending)
    return values, x.shape[dim] - 1 - indices


def largest_mode(x, *rest):
    values, indices = aten.mode(-x, *rest)
    return -values, indices


def hardtanh_backward(gradient, x, low, high):
    return torch.where((x <= low) | (x >= high), 0, gradient)


def convolution(*_):
    raise RuntimeError("getCudnnDataTypeFromScalarType() not supported for Long")


KERNELS[aten.convolution.default] = convolution
KERNELS[aten.native_group_norm.default] = group_norm
KERNELS[aten.native_layer_norm_backward.default] = layer_norm_backward
KERNELS[aten.native_batch_norm_backward.default] = batch_norm_backward
KERNELS[aten.sort.default] = sort_with_ties_reversed
KERNELS[aten.mode.default] = largest_mode
KERNELS[aten.hardtanh_backward.default] = hardtanh_backward
"""
NOT_ITS_FAULT = [
    "_foreach_addcmul/tensor_dtypes",
    "native_group_norm/layouts",
    "native_group_norm/groups",
    "native_layer_norm_backward/vector_tails",
    "native_batch_norm_backward/crossed",
    "sort/already_in_order",
    "mode/rows_crossed",
    "mode/repeats",
    "hardtanh/negative_nan",
    "hardtanh_backward/nan_input",
]
# These round in other places than the CPU's kernels, and stay within their specs' tolerances.
OTHER_ROUNDING = """
def one_ulp_up(operator):
    return lambda x: torch.nextafter(operator(x), torch.tensor(torch.inf, dtype=x.dtype))


def with_noise(x, ulps):
    noise = torch.rand(x.shape, generator=torch.Generator().manual_seed(0)) * 2 - 1
    return x + noise * ulps * 2**-23 * x.abs().max()


def rounding_each_addition(x, dim, index, source):
    for place in range(index.shape[dim]):
        x = x.scatter_add(dim, index.narrow(dim, place, 1), source.narrow(dim, place, 1))
    return x


def svd_of_a_near_matrix(x, *rest, **options):
    return aten._linalg_svd(with_noise(x, 8), *rest, **options)


LACKING.clear()
KERNELS[aten.sin.default] = one_ulp_up(aten.sin)
KERNELS[aten.special_ndtri.default] = one_ulp_up(aten.special_ndtri)
KERNELS[aten._fft_c2c.default] = lambda *args: with_noise(aten._fft_c2c(*args), 1)
KERNELS[aten.scatter_add.default] = rounding_each_addition
KERNELS[aten.scatter_add_.default] = lambda x, *rest: x.copy_(rounding_each_addition(x, *rest))
KERNELS[aten._linalg_svd.default] = svd_of_a_near_matrix
"""
ROUNDED = [
    "sinc/lengths_gradient[cotangent=expanded,dtype=float32,frozen=last,length=4099]",
    "special_ndtri/whole_range_gradient[cotangent=strided,dtype=float32,frozen=none]",
    "fft_fft/lengths_gradient[cotangent=expanded,dtype=float32,frozen=first,length=4097]",
    "cummax/sliced_crossed_gradient[cotangent=expanded,dim=1,dtype=float16,frozen=none,"
    "layout=transposed_padded,rank=2,size_class=ragged]",
    "linalg_svdvals/crossed_gradient[batch=2x2,cotangent=strided,dtype=float32,frozen=last,"
    "layout=permuted,sizes=35x17]",
]
BUGS = """
WANTS_ONE_DEVICE = (aten.mul.Tensor, aten.index.Tensor, aten.fill_.Tensor)
sound_launch = launch


def launch(operator, args, kwargs):
    if operator in WANTS_ONE_DEVICE and any(type(x) is torch.Tensor for x in tree_leaves(args)):
        raise RuntimeError("Expected all tensors to be on the same device")
    return sound_launch(operator, args, kwargs)
"""
ITS_FAULT = [
    "mul/operand_on_the_host",
    "index/indices_on_the_host",
    "fill/in_place_value_on_the_host",
]
SOUND = [
    "add/operand_on_the_host",
    "where/operand_on_the_host",
    "masked_fill/value_on_the_host",
    "programs::cat_then_split/copy",  # its results are separate parts of one storage
]
NO_KERNEL = "convolution/large_integers"


@pytest.fixture(scope="module")
def gpu(module_workspace):
    module_workspace.write("device.py", TOY + AS_ON_A_GPU + OTHER_ROUNDING + BUGS)
    names = [*NOT_ITS_FAULT, *ROUNDED, *ITS_FAULT, *SOUND, NO_KERNEL]
    cases = [f"--case={name}" for name in names]
    candidate = "--candidate=torch,setup=device.py,device=toy"
    return module_workspace.run(candidate, "--gradients", "-n", "0", *cases)


@pytest.mark.parametrize("scenario", NOT_ITS_FAULT + SOUND)
def test_what_torch_leaves_to_a_device_is_no_finding(gpu, scenario):
    assert {case["verdict"] for case in gpu.having(prefix=scenario)} == {"match"}


@pytest.mark.parametrize("case", ROUNDED)
def test_a_gradient_may_inherit_what_its_kernels_may_be_off_by(gpu, case):
    assert gpu.cases[case]["verdict"] == "match"


@pytest.mark.parametrize("scenario", ITS_FAULT)
def test_refusing_an_operand_on_the_host_is_one(gpu, scenario):
    assert gpu.having("diverge", "rejects_valid", scenario)


def test_a_dtype_that_cudnn_lacks_is_unsupported(gpu):
    assert {case["verdict"] for case in gpu.having(prefix=NO_KERNEL)} == {"unsupported"}


WRONG_MODES = {
    "not the commonest": ("np.sort(self, dim).take(0, dim)", "mode/repeats"),
    "not the smallest, on a CPU": ("np.float32(5)", "mode/smallest_of_the_commonest"),
}


@pytest.mark.parametrize(("value", "scenario"), WRONG_MODES.values(), ids=WRONG_MODES)
def test_a_wrong_mode_is_still_found(workspace, value, scenario):
    workspace.write(
        "backend.py",
        f"""
import numpy as np


def mode(self, dim=-1, keepdim=False):
    values = np.asarray({value})
    return values, np.asarray((self == np.expand_dims(values, dim)).argmax(dim))


from_numpy = to_numpy = np.asarray
OPERATORS = {{"mode": mode}}
""",
    )
    done = workspace.run("--candidate=backend.py", "-n", "0", f"--case={scenario}")
    assert done.having("diverge", "law", scenario)
