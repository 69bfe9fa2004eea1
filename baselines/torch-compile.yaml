# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 1
reference: torch
depth: quick
ignore: []
accepted: []
scenarios:
  remainder: {example: se6d478a}
  zeros: {example: s83670bf}
