"""Put a request, and where its packages come from, in the form of uv's options and files."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from harness.execution.envs import mirrors
from harness.execution.envs.mirrors import Index, Indexes
from harness.execution.envs.recipes import LockRequest
from harness.project.locks import Wheel


def own_index(request: LockRequest) -> Index | None:
    """Return the index that the matrix names, unless the user has turned indexes off."""
    if not request.index:
        return None
    url = mirrors.expand(request.index, request.name)
    return {"url": _absolute(url)} if mirrors.package_indexes().main else None


def all_sources(request: LockRequest, *, is_locked: bool) -> Indexes:
    """Return the user's indexes and folders of wheels, and then the matrix's index."""
    users, own = mirrors.package_indexes(), own_index(request)
    links = [link for link in users.find_links if "://" in link or Path(link).exists()]
    # What is locked is named by its hash, so any index may supply it.
    strategy = mirrors.BEST_MATCH if is_locked else users.strategy
    if own and strategy == mirrors.FIRST_INDEX:  # or the main index would hide it
        links.append(f"{own['url'].rstrip('/')}/{request.distribution}/")
    ordered = (*users.ordered, *filter(None, [own]))
    return replace(users, ordered=ordered, strategy=strategy, find_links=tuple(links))


def one_by_one(sources: Indexes) -> list[Indexes]:
    """Return each source alone. Together, the first with a version hides the others' builds."""
    folders = (replace(sources, ordered=(), find_links=(link,)) for link in sources.find_links)
    return [*folders, *(only(index, sources) for index in sources.ordered)]


def only(index: Index, sources: Indexes) -> Indexes:
    return replace(sources, ordered=(index,), find_links=())


def requirement(wheel: Wheel, request: LockRequest) -> str:
    is_from_url = request.wheel_url and wheel.name == request.distribution
    return from_url(request) if is_from_url else f"{wheel.name}=={wheel.version}"


def from_url(request: LockRequest) -> str:
    return f"{request.distribution} @ {mirrors.expand(str(request.wheel_url), request.name)}"


def as_of(request: LockRequest, exempt: Iterable[str]) -> list[str]:
    """Return the options that hide what was uploaded after the request's day."""
    exemptions = (f"--exclude-newer-package={name}=false" for name in exempt)
    return [f"--exclude-newer={request.as_of}T23:59:59Z", *exemptions] if request.as_of else []


def as_pylock(versions: Mapping[str, str]) -> list[str]:
    packages = (f'[[packages]]\nname = "{name}"\nversion = "{v}"' for name, v in versions.items())
    return ['lock-version = "1.0"', 'created-by = "uv"', *packages]


def as_uv_toml(sources: Indexes) -> list[str]:
    """Return the lines of a uv.toml."""
    settings = {
        "no-index": not sources.ordered,
        "index-strategy": sources.strategy,
        "find-links": list(map(_absolute, sources.find_links)),
        "allow-insecure-host": sources.trusted_hosts,
    }
    lines = _as_toml(settings)
    names = [table.get("name") for table in sources.ordered]
    for number, table in enumerate(sources.ordered):
        # uv asks its default index last.
        entry = table | {"url": _absolute(table["url"]), "default": number == len(names) - 1}
        if table["url"] != sources.main:  # a bucket answers so for every project that it lacks
            entry["ignore-error-codes"] = [403, *table.get("ignore-error-codes", ())]
        if table.get("name") in names[:number]:
            entry.pop("name", None)
        lines += ["[[index]]", *_as_toml(entry)]
    return lines


def as_pyproject(requirements: Sequence[str], distribution: str, index: Index) -> list[str]:
    """Return the lines of a pyproject.toml, the only place where uv ties a package to an index."""
    return [
        "[project]",
        *_as_toml({"name": "repro-environment", "version": "0", "dependencies": requirements}),
        "[tool.uv.sources]",
        f'{json.dumps(distribution)} = {{index = "repro-matrix"}}',
        "[[tool.uv.index]]",
        *_as_toml({"name": "repro-matrix", "url": index["url"], "explicit": True}),
    ]


def _as_toml(table: Mapping[str, object]) -> list[str]:
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]


def _absolute(link: str) -> str:
    return link if "://" in link else Path(link).absolute().as_uri()
