# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the `reason`, `link`, `platform` and `unstable` that you give an entry.
format: 2
candidate: torch-compile
reference: torch
depth: quick
ignore: []
accepted: []
