"""Choose the cases, releases and development builds that a nightly run should try."""

from dataclasses import replace
from itertools import product

from harness.api.nightly.night import NightlyRun
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey
from harness.execution.envs import platform
from harness.execution.envs.index import Published
from harness.execution.releases.builds import (
    DevelopmentBuild,
    NoBuilds,
    build_source,
    builds_among,
    comes_before,
)
from harness.execution.releases.candidates import current_releases, is_new, with_release
from harness.execution.releases.versions import build_order, is_build
from harness.execution.targets import resolve_devices
from harness.project.catalog import Catalog
from harness.project.corpus import Case
from harness.project.matrix import Matrix


def only_matching(catalog: Catalog, keywords: str) -> Catalog:
    """Keep the cases that match pytest's -k. A word may be any part of an id or a tag."""
    from _pytest.mark.expression import Expression  # pytest is slow to import

    try:
        expression = Expression.compile(keywords)
    except Exception as error:  # its type differs between pytest's releases
        raise HarnessError(f"-k {keywords!r} is not an expression: {error}") from None

    def is_wanted(case: Case) -> bool:
        names = [name.lower() for name in (case.id, *case.spec.tags)]

        def has(word: str, /, **_: object) -> bool:
            return any(word.lower() in name for name in names)

        return expression.evaluate(has)

    if not (cases := tuple(filter(is_wanted, catalog.cases))):
        raise HarnessError(f"-k {keywords!r} matches no case's id or tags")
    return replace(catalog, cases=cases)


def find_releases(
    night: NightlyRun, prereleases: bool
) -> tuple[Matrix, dict[str, list[Published]]]:
    """Return the matrix with the new releases added, and each framework's new builds among them."""
    home = matrix = night.catalog.matrix
    builds: dict[str, list[Published]] = {name: [] for name in night.frameworks}
    for name in night.frameworks:
        try:
            releases = current_releases(home, name)
        except HarnessError as error:
            night.could_not_run.append(str(error))
            continue
        night.looked_up.append(name)
        for release in releases:
            env = EnvKey(name, release.version)
            if not is_new(release, home.frameworks[name].versions, prereleases=prereleases):
                continue
            if is_build(release.version):
                builds[name].append(release)
            elif release.pythons:
                night.new_releases.append(str(env))
                matrix = with_release(matrix, name, release)
            else:
                night.not_compared.append(f"{env} has no wheel for {platform.tag()}")
    return matrix, builds


def newest_builds(
    night: NightlyRun, published: dict[str, list[Published]], asked: int | None
) -> list[DevelopmentBuild]:
    """Return the newest builds per framework and device, oldest first.

    They are those that the matrix follows, and those in `published`, from the ordinary index.
    Unless a number was `asked` for, it is the newest alone, and only if that is up to date.
    """
    matrix, builds, count = night.catalog.matrix, [], 1 if asked is None else asked
    for name, device in product(night.frameworks, _devices(night) if count else ()):
        if device not in matrix.frameworks[name].backends:
            continue
        usual = matrix.build(matrix.envs(name)[-1], device)
        renamed = [replace(old, distribution=str(usual.distribution)) for old in published[name]]
        found = builds_among(renamed, name, device, usual.index) + _followed(
            night, name, device, asked
        )
        by_version = {build.release.version: build for build in found}
        newest = [by_version[version] for version in sorted(by_version, key=build_order)[-count:]]
        release = matrix.frameworks[name].versions[-1]
        # The newest build is run to learn what is coming, and one from before a release cannot say.
        if asked is None and newest and comes_before(matrix, env := newest[0].target.env, release):
            night.not_compared.append(
                f"{env} is the newest build for {device}, but is older than {name}-{release}; "
                "--builds 1 runs it"
            )
        else:
            builds += newest
    return builds


def _followed(
    night: NightlyRun, name: str, device: str, asked: int | None
) -> list[DevelopmentBuild]:
    source = None
    try:
        source = build_source(night.catalog.matrix, name, device)
        return source.builds() if source else []
    except HarnessError as error:
        # Makers delete old builds from the ordinary index, and a mirror need not carry them.
        if isinstance(error, NoBuilds) and asked is None and source and not source.index:
            night.not_compared.append(str(error))
        else:
            night.note(error, str(error))
        return []


def on_each_device(night: NightlyRun, wheel: DevelopmentBuild) -> list[DevelopmentBuild]:
    if wheel.framework not in night.frameworks:
        raise HarnessError(f"no case was chosen for {wheel.framework}, whose wheel this is")
    if not (devices := _devices(night)):
        raise HarnessError("for Ascend, install the wheel beside CANN and use --env current")
    return [replace(wheel, device=device) for device in devices]


def _devices(night: NightlyRun) -> list[str]:
    """Return the devices that a build can run on. Ascend has only the existing environment."""
    devices = resolve_devices(night.catalog.matrix, night.options.device)
    return [name for name, problem in devices.items() if not problem and name != "ascend"]
