# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: torch-symbolic
reference: torch
depth: quick
ignore: []
reasons:
  "an `out` that is not contiguous is refused": "Intended. It is an `out` that overlaps itself, which eager torch fills all the same."
accepted:
  - verdict: diverge
    kinds: [rejects_valid]
    finding: "an `out` that is not contiguous is refused"
    cases:
      - zeros/out_overlaps_itself
  - verdict: unsupported
    cases:
      - zeros/out_loses_its_elements[size=0]
