"""Carries a framework's own exceptions past the code that observes a call."""

import traceback


class CallError(Exception):
    """The operator itself raised `original`; our work around the call did not."""

    def __init__(self, original: Exception) -> None:
        self.original = original


class ReadError(Exception):
    """A tensor cannot be read. That is how a framework that computes late refuses a call."""

    def __init__(self, original: Exception) -> None:
        super().__init__(describe_error(original))
        self.original = original


def describe_error(error: BaseException) -> str:
    text = "".join(traceback.format_exception_only(type(error), error)).strip()[:2000]
    return text.encode(errors="backslashreplace").decode()
