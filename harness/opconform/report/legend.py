"""What each kind and failing verdict means, for the readers of a page."""

from opconform.core.verdict import Kind, Verdict

MEANINGS = {
    Kind.VALUE: "Elements differ by more than the spec's tolerance.",
    Kind.GRADIENT: "A gradient differs.",
    Kind.SIGNED_ZERO: "A zero has the other sign.",
    Kind.DTYPE: "The result has another dtype.",
    Kind.SHAPE: "The result has another shape.",
    Kind.STRIDE: "The result has other strides, or another storage offset.",
    Kind.DEVICE: "The result is on another device.",
    Kind.ALIAS: "The result is a copy where a view is due, or the other way round.",
    Kind.MUTATION: "An input, or the memory around it, is wrong after the call.",
    Kind.COUNT: "There is another number of results.",
    Kind.LAW: "The result breaks a property that the spec states.",
    Kind.ACCEPTS_INVALID: "An invalid call is not refused.",
    Kind.REJECTS_VALID: "A valid call is refused.",
    Verdict.CRASH: "The call kills its process.",
    Verdict.TIMEOUT: "The call does not return in time.",
    Verdict.INVALID: "The reference disagrees with the spec, so no backend is judged.",
    Verdict.ERROR: "The harness or an adapter is at fault.",
    Verdict.NOT_RUN: "The operator was given up after many hangs.",
}
