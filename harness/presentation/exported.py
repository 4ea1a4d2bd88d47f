"""The README.md of an exported case: a report that upstream maintainers can read on its own."""

from harness.common.keys import EnvKey
from harness.execution.envs.recipes import Recipe
from harness.knowledge.matching.fix import releases
from harness.presentation import markdown
from harness.presentation.case_text import CaseText
from harness.presentation.markdown import block, code
from harness.project.corpus import Case
from harness.project.records import Record
from harness.verdicts.results.model import CaseInfo
from harness.verdicts.results.recorded import recorded_results


def readme(
    case: Case, env: EnvKey, recipe: Recipe, commands: list[str], records: list[Record]
) -> str:
    current = [record for record in records if record.is_of(case)]
    known = releases(recorded_results(case, current))
    text = CaseText.across(known, case.id, CaseInfo.of(case), "en")
    parts = [
        f"# {markdown.prose(text.prose.title)}",
        f"Source: {markdown.source(case.spec.source)}",
        *(f"**{label}.** {markdown.prose(fact)}" for label, fact in text.facts()),
        "## Run it",
        f"`sh run.sh` runs these commands. They need Linux and Python {recipe.packages.python}, "
        f"and install {code(str(env))}. The scripts use the framework's default device.",
        block("\n".join(commands), "sh"),
    ]
    native = [name for _, library in recipe.libraries for name in (*library.wheels, *library.conda)]
    if native:
        listed = ", ".join(map(code, native))
        parts.append(f"The library path must also offer what these hold: {listed}.")
    if recipe.glibc:
        parts.append(f"This release needs an older glibc; it was run on {recipe.glibc}.")
    parts += ["## Observed releases", "\n".join(map(_observed, records)) or "None is recorded."]
    if current != records:
        parts.append("The scripts have changed since some of these were recorded.")
    for name in case.variants:
        parts += [f"## {name}.py", block(case.source_code(name), "python")]
    return "\n\n".join(parts) + "\n"


def _observed(record: Record) -> str:
    if record.error == "absent":
        verdict = "no error, so no fix is needed"
    elif record.fix == "none":
        verdict = f"error {record.error}, no workaround"
    else:
        verdict = f"error {record.error}, fix {'verified' if record.verified else record.fix}"
    line = f": {code(record.says)}" if record.says else ""
    return f"- {code(str(record.env))} on {record.device}, {code(record.arch)}: {verdict}{line}"
