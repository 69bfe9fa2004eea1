"""Defines the records of a spec. Their docstrings are shown by editors, through the schema."""

from typing import Annotated, Any, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

from opconform.core.requirements import is_requirement
from opconform.core.results import Origin
from opconform.core.verdict import Kind

Expression = Annotated[str, Meta(description="An expression; see docs/expressions.md.")]
Steps = Annotated[str, Meta(description="The steps of a program; see docs/programs.md.")]
Sample = Annotated[int, Meta(ge=1, le=10**6, description="The most combinations to take.")] | None
Laws = Annotated[
    dict[str, Expression], Meta(description="What holds for every case that returns, by name.")
]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    pass


class Tensor(Record, frozen=True):
    """Describes a tensor argument."""

    shape: list[int] | None = None
    dtype: str = "float32"
    layout: str = "contiguous"
    strides: list[int] | None = None
    offset: int = 0
    data: Any = None
    values: str | None = None
    range: tuple[int | float, int | float] | None = None
    mean: float | None = None
    std: float | None = None
    period: int | Literal["never"] | None = None
    seed: int | str | None = None
    trues: int | None = None
    file: str | None = None
    every: dict[int, Any] = {}
    set: dict[int, Any] = {}
    storage: int = 0
    structure: str | None = None
    guard: Annotated[int, Meta(ge=0)] = 0
    same_as: str | None = None
    storage_of: str | None = None
    device: Literal["cpu"] | None = None
    constant: bool = False


SCALES = ("element", "largest", "magnitudes")  # Any other scale is an expression.
PerDtype = float | dict[str, float]  # one number, or one for each dtype and a `default`


def for_dtype(numbers: PerDtype | None, dtype: str) -> float:
    if isinstance(numbers, dict):
        return numbers.get(dtype, numbers.get("default", 0))
    return numbers or 0


class Tolerance(Record, frozen=True, kw_only=True):
    """Says how far a float result may be from the reference's, or from the more precise answer.

    An element passes when it is within `ulps`, or within `atol + rtol * scale`, or within
    `own_errors` times the largest error of the reference itself, or within the distance by which
    the reference's answer moves when the inputs are off by `input_ulps`.
    """

    ulps: PerDtype | None = None
    rtol: PerDtype | None = None
    atol: PerDtype | None = None
    own_errors: Annotated[float, Meta(ge=0, le=1000)] = 0
    input_ulps: Annotated[float, Meta(ge=0, le=2**16)] = 0
    reason: str
    scale: Annotated[str, Meta(description="element, largest, magnitudes or an expression.")] = (
        "element"
    )
    result: int | None = None
    where: Expression | None = None


class Unspecified(Record, frozen=True):
    """Names something on which torch makes no promise, and which is therefore not compared."""

    kind: Kind
    reason: str
    result: int | None = None
    where: Expression | None = None


class Expect(Record, frozen=True):
    """States what the call returns. For several results, a key lists one entry for each."""

    data: Any = UNSET
    dtype: str | list[str] | UnsetType = UNSET
    shape: Any = UNSET
    strides: Any = UNSET
    offset: Any = UNSET
    device: str | UnsetType = UNSET
    view_of: str | UnsetType = UNSET
    count: int | str | UnsetType = UNSET


Cotangent = Literal[
    "contiguous",
    "expanded",
    "strided",
    "partly_expanded",
    "permuted",
    "first_result",
    "last_result",
    "masked",
]


class Gradient(Record, frozen=True):
    """The call's results are the gradients of these arguments."""

    of: list[str]
    cotangent: Cotangent = "contiguous"


class Gradients(Record, frozen=True):
    """Says how `--gradients` treats the operator, where it needs more than the defaults."""

    reason: str = ""
    of: list[str] | None = None
    results: list[int] | None = None
    scenarios: list[str] | None = None
    where: Expression | None = None
    tolerance: list[Tolerance] = []
    unspecified: list[Unspecified] = []


Variable = Literal["dtypes", "ranks", "sizes", "layouts", "values", "arguments"]


class Search(Record, frozen=True):
    """Restricts a search, where not every call that the reference answers is defined."""

    reason: str = ""
    vary: tuple[Variable, ...] = get_args(Variable)
    where: Expression | None = None


class Tracing(Record, frozen=True):
    """Gives the data of arguments that must fit the others, for calls that a trace captured."""

    args: dict[str, dict[str, Any]]
    reason: str = ""


class Scenario(Record, frozen=True):
    """Describes a group of calls: one for each combination in the matrix."""

    doc: str = ""
    origin: Origin | None = None
    overload: str | None = None
    in_place: bool = False
    requires: str | list[str] = []
    matrix: dict[str, Any] = {}
    pairwise: bool = False
    sample: Sample = None
    large: bool = False
    let: dict[str, Any] = {}
    where: Expression | None = None
    args: dict[str, Any] = {}
    steps: Steps = ""
    again: bool | dict[str, Any] = True
    twice: bool = False
    gradient: Gradient | None = None
    expect: Expect | bool | int | float | str | list[Any] | None = None
    raises: Annotated[str, Meta(description="Why the call must be refused.")] | None = None
    laws: Laws = {}
    tolerance: list[Tolerance] | None = None
    unspecified: list[Unspecified] = []

    @property
    def features(self) -> list[str]:
        """Returns the device types and overloads among what it requires."""
        return [need for need in as_list(self.requires) if not is_requirement(need)]

    @property
    def releases(self) -> list[str]:
        """Returns the releases of the reference that it requires, such as `torch>=2.10`."""
        return [need for need in as_list(self.requires) if is_requirement(need)]


class Use(Record, frozen=True):
    """Names a shared set of scenarios, and says how it is fitted to this operator."""

    set: str
    prefix: str = ""
    skip: dict[str, str] = {}
    let: dict[str, Any] = {}
    matrix: dict[str, Any] = {}
    rename: dict[str, str] = {}
    args: dict[str, Any] = {}
    where: Expression | None = None
    sample: Sample = None
    overload: str | None = None
    requires: str | list[str] = []
    tolerance: list[Tolerance] | None = None
    unspecified: list[Unspecified] = []


class ScenarioSet(Record, frozen=True):
    """Holds the scenarios that the operators of a family share."""

    format: Literal[1]
    set: str
    doc: str = ""
    let: dict[str, Any] = {}
    use: list[str | Use] = []
    scenarios: dict[str, Scenario] = {}


class Spec(Record, frozen=True):
    """Describes one operator: its signatures, how results compare, its laws and its scenarios."""

    format: Literal[1]
    op: str
    signature: str | list[str]
    doc: str = ""
    steps: Steps = ""
    operators: list[str] = []
    python: str | None = None
    exact_strides: bool = False
    tolerance: list[Tolerance] = []
    unspecified: list[Unspecified] = []
    laws: Laws = {}
    gradients: Gradients | None = None
    search: Search | None = None
    tracing: Tracing | None = None
    folder: str = ""  # where its data files are; set when it is read, and never written in it
    use: list[str | Use] = []
    scenarios: dict[str, Scenario] = {}


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value
