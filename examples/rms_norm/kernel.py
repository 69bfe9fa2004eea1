"""RMSNorm as a fused Triton kernel, with one program for each row."""

import torch
import triton
import triton.language as tl


@triton.jit
def _rms_norm(x, weight, out, row_stride, columns, eps, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    x += row * row_stride
    out += row * columns
    squares = tl.zeros([BLOCK], tl.float32)
    for start in range(0, columns, BLOCK):
        at = start + tl.arange(0, BLOCK)
        part = tl.load(x + at, mask=at < columns, other=0.0).to(tl.float32)
        squares += part * part
    scale = tl.rsqrt(tl.sum(squares) / columns + eps)
    for start in range(0, columns, BLOCK):
        at = start + tl.arange(0, BLOCK)
        part = tl.load(x + at, mask=at < columns).to(tl.float32)
        gain = tl.load(weight + at, mask=at < columns).to(tl.float32)
        tl.store(out + at, part * scale * gain, mask=at < columns)


def rms_norm(x, weight, eps=1e-6):
    out = torch.empty(x.shape, dtype=x.dtype, device=x.device)
    if out.numel():
        rows = x.reshape(-1, x.shape[-1])
        if rows.stride(1) != 1:
            rows = rows.contiguous()
        count, columns = rows.shape
        _rms_norm[(count,)](rows, weight.contiguous(), out, rows.stride(0), columns, eps, BLOCK=256)
    return out


TENSORS = "torch"
OPERATORS = {"rms_norm": rms_norm}
