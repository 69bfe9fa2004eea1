"""Reads requirements such as `torch>=2.10`, and tells whether a backend's versions meet them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from packaging.requirements import Requirement


def is_requirement(text: str) -> bool:
    """Tells a requirement from a bare name, such as `cuda`."""
    return any(sign in text for sign in "<>=")


@cache
def parse(text: str) -> "Requirement":
    """Raises ValueError unless the text names a package and a release."""
    # Slow to import, and most runs meet no requirement.
    from packaging.requirements import InvalidRequirement, Requirement

    mistake = ValueError(f'cannot read "{text}": write a package and a release, as in torch>=2.10')
    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        raise mistake from None
    if not requirement.specifier or requirement.extras or requirement.marker:
        raise mistake
    return requirement


def holds(text: str, versions: Mapping[str, str]) -> bool | None:
    """Tells whether it is met, or None if `versions` has no readable release of the package.

    A build such as 2.10.0a0+git1234 counts as 2.10.0.
    """
    from packaging.utils import canonicalize_name
    from packaging.version import InvalidVersion, Version

    requirement = parse(text)
    by_name = {canonicalize_name(name): version for name, version in versions.items()}
    try:
        release = Version(by_name[canonicalize_name(requirement.name)]).base_version
    except (KeyError, InvalidVersion):
        return None
    return release in requirement.specifier


def is_no_older(package: str, versions: Mapping[str, str], others: Mapping[str, str]) -> bool:
    """Says whether `versions` has the release of the package that `others` has, or a later one."""
    release = re.match(r"\d+(\.\d+)*", others.get(package, ""))
    return bool(release and holds(f"{package}>={release[0]}", versions))


def unmet(texts: Iterable[str], versions: Mapping[str, str]) -> str | None:
    """Returns the first requirement that is known not to hold."""
    return next((text for text in texts if holds(text, versions) is False), None)
