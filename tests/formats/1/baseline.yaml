# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 1
reference: toy
depth: full
ignore: []
accepted:
  - verdict: diverge
    kinds: [value]
    finding: only float16, when size is 3
    cases:
      - neg/sizes[dtype=float16,size=3]
  - verdict: diverge
    kinds: [dtype]
    finding: no case matches
    cases:
      - zeros
scenarios:
  neg: {bools: sea028a0, literal: s6828a40, sizes: se51dff2}
  zeros: {shapes: s3198a81}
