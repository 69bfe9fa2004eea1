"""Systematic faults of a backward pass. Each leaves the forward results as they are."""

import torch
from faults import Fault
from torch.utils._pytree import tree_leaves


def _tracked(values):
    return [x for x in tree_leaves(values) if isinstance(x, torch.Tensor) and x.requires_grad]


def _hook(tensor, change):
    tensor.register_hook(lambda gradient: None if gradient is None else change(gradient))


def _changing_gradients(change, which=slice(None)):
    def run(real, args):
        for tensor in _tracked(args)[which]:
            _hook(tensor, change)
        return real(args)

    return Fault(run)


def _changing_cotangents(change):
    def run(real, args):
        results = real(args)
        for tensor in _tracked(results):
            _hook(tensor, change)
        return results

    return Fault(run)


def _as_if_contiguous(cotangent):
    """What lies beyond its storage is read as 0."""
    storage = cotangent.new_empty(0).set_(cotangent.untyped_storage())
    read = torch.zeros(cotangent.numel(), dtype=cotangent.dtype)
    part = storage[cotangent.storage_offset() :][: read.numel()]
    read[: part.numel()] = part
    return read.view(cotangent.shape)


def _without_its_end(gradient):
    flat = gradient.flatten().clone()
    flat[16:][-3:] = 0
    return flat.view(gradient.shape)


def _rounded_to_bfloat16(gradient):
    return gradient if gradient.is_complex() else gradient.bfloat16().to(gradient.dtype)


GRADIENT_FAULTS = {
    "the cotangent is taken as ones": _changing_cotangents(torch.ones_like),
    "the cotangent's strides are ignored": _changing_cotangents(_as_if_contiguous),
    "gradients are 1% too large": _changing_gradients(lambda gradient: gradient * 1.01),
    "the last input's gradient is 0": _changing_gradients(torch.zeros_like, slice(-1, None)),
    "the end of a gradient is not written": _changing_gradients(_without_its_end),
    "gradients are computed in bfloat16": _changing_gradients(_rounded_to_bfloat16),
}
