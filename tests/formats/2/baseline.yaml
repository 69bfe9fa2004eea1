# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: toy
reference: toy
depth: full
ignore: []
reasons:
  no case matches: Every factory gives float64.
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
  - verdict: crash
    cpu: [SOME_FEATURE]
    versions: {backend: "<1"}
    reason: Counts nowhere.
    link: https://example.org/1
    cases:
      - neg/literal
