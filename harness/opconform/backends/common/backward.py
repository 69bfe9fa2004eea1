"""Gradients, for any backend that gives the source of a `vjp`. Reproducers run the same source."""

from opconform.backends.common import literals
from opconform.model.call import Call
from opconform.model.script import Script


def script(forward: Script, call: Call, vjp_source: str) -> Script:
    """`forward` binds the cotangents too, as it does all of the call's tensors."""
    assert call.backward
    inputs = ", ".join(map(literals.variable, call.backward.of))
    cotangents = ", ".join(map(literals.variable, call.backward.cotangent_names))
    results = f"[{forward.call}]"
    if call.signature.returns_many:
        results = (
            f"[y for i, y in enumerate({forward.call}) if i in {list(call.backward.results or ())}]"
        )
    return forward._replace(
        call=f"vjp(lambda {inputs}: {results}, [{inputs}], [{cotangents}])",
        prelude=f"{forward.prelude}\n\n\n{vjp_source}",
    )
