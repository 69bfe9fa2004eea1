# Differences that this project accepts. `opconform gate --update` rewrites the file. It keeps
# comments, and the reasons, links and conditions that you add. The .lock file belongs with it.
format: 2
candidate: torch-compile
reference: torch
depth: quick
ignore: []
accepted: []
