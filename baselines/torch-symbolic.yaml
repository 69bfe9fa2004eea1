# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: torch-symbolic
reference: torch
depth: quick
ignore: []
reasons:
  "an `out` that is not contiguous is refused": "Intended. It is an `out` that overlaps itself, which eager torch fills all the same."
  "full: valid calls are refused for NaN or infinities": "Bug. A complex infinity is written into the graph's code as `infj`."
  "full: zeros have the wrong sign when value is negative_zero_real or negative_zero_imaginary": Bug. A complex number loses the signs of its zeros in the graph's code.
accepted:
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` that is not contiguous is refused"
    cases:
      - full/out_overlaps_itself
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "full: valid calls are refused for NaN or infinities"
    cases:
      - full[value=infinite_part]
  - verdict: diverge
    kinds: [signed_zero]
    finding: "full: zeros have the wrong sign when value is negative_zero_real or negative_zero_imaginary"
    cases:
      - full[value=negative_zero_imaginary|negative_zero_real]
  - verdict: unsupported
    cases:
      - full/out_loses_its_elements[size=0]
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` that is not contiguous is refused"
    cases:
      - zeros/out_overlaps_itself
  - verdict: unsupported
    cases:
      - zeros/out_loses_its_elements[size=0]
