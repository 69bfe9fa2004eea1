format: 1
op: programs::attention_heads
signature: programs::attention_heads(Tensor q, Tensor k, Tensor v) -> Tensor
doc: Heads are split off by a permutation, which a fused kernel must read as it is written.
steps: |
  keys = k.permute(order).transpose(-2, -1)
  weights = (q.permute(order) @ keys / 2.0).softmax(-1)
  return dropout(weights, 0.5, False) @ v.permute(order)
gradients:
  tolerance:
    - ulps: 32
      own_errors: 8
      where: dtype(out[0]) == 'float32'
      reason: The error of a score goes into every weight of its row, and torch's own shows how large it is.
scenarios:
  orders:
    matrix: {order: [[0, 2, 1, 3], [2, 0, 1, 3], [0, 1, 3, 2]]}
    args:
      q: {shape: [3, 3, 3, 3]}
      k: {shape: [3, 3, 3, 3]}
      v: {shape: [3, 3, 3, 3]}
  kernel:
    matrix: {causal: [false, true]}
    args:
      q: {shape: [2, 3, 8]}
      k: {shape: [2, 3, 8]}
      v: {shape: [2, 3, 8]}
    steps: |
      query = q.view(2, 3, 2, 4).transpose(1, 2)
      key = k.view(2, 3, 2, 4).transpose(1, 2)
      value = v.view(2, 3, 2, 4).transpose(1, 2)
      heads = scaled_dot_product_attention(query * 2, key, value, is_causal=causal)
      return heads.transpose(1, 2).reshape(2, 3, 8)
