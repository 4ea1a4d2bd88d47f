"""Choose cases with pytest's -k expressions."""

from dataclasses import replace

from _pytest.mark.expression import Expression

from harness.common.errors import HarnessError
from harness.project.catalog import Catalog
from harness.project.corpus import Case


def only_matching(catalog: Catalog, keywords: str) -> Catalog:
    """Keep the cases that match. A word matches any part of an id or a tag, ignoring case."""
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
