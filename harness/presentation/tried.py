"""What `repro try` found, for a terminal and as Markdown for an issue."""

import difflib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.common.privacy import for_public, without_secrets
from harness.knowledge.names.history import NameHistory
from harness.presentation import markdown
from harness.presentation.answer import Answer
from harness.presentation.name_history import describe
from harness.presentation.terminal import columns
from harness.project.language import Language, Wording, prose
from harness.verdicts.results.tried import Group, ScriptRun

_MOST_LINES = 40
_PACKAGES = {
    "cv2": "opencv-python-headless",
    "PIL": "pillow",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}
_SENTENCE = Wording(
    "With {framework}, the script {clauses}.", "使用 {framework} 时，脚本{clauses}。"
)
_NOWHERE = Wording("The script could not be run on {on}.", "脚本无法在 {on} 上运行。")
_FAILS = Wording("fails with {ending} on {on}", "在 {on} 上因 {ending} 失败")
_STILL_FAILS = Wording("still fails with {ending} on {on}", "在 {on} 上仍因 {ending} 失败")
_REWORDED = Wording("fails with another {ending} on {on}", "在 {on} 上因另一个 {ending} 失败")
_HANGS = Wording("does not end in time on {on}", "在 {on} 上超时未结束")
_RUNS = Wording("runs without error on {on}", "在 {on} 上正常运行")
_NO_LONGER = Wording("no longer fails on {on}", "在 {on} 上不再报错")
_OTHER_OUTPUT = Wording("prints something else on {on}", "在 {on} 上的输出不同")
_FLAKY = Wording(
    "ends differently from run to run on {on} ({ending})",
    "在 {on} 上每次运行的结果不一致（{ending}）",
)
_MISSING = Wording(
    "was not tested on {on}, which lacks {module} (add --with {package})",
    "在 {on} 上因缺少 {module} 而未能验证（请加上 --with {package}）",
)
_VARIES = Wording("prints something different on each run", "每次运行的输出都不同")
_NO_ANSWER = Wording("could not be run on {on}", "无法在 {on} 上运行")
_HEADINGS = Wording(
    "release|device|ending|seconds|peak MB|group", "版本|设备|结果|秒|峰值内存 MB|分组"
)
_GROUP = Wording("Group {number}: {on}", "第 {number} 组：{on}")
_DIFFERS = Wording("Its output, against group {number}'s:", "与第 {number} 组相比，输出的差异：")
_CLEANED_SCRIPT = Wording(
    "The script, with its paths and private addresses hidden", "脚本（已隐去路径和私有地址）"
)
_KNOWN = Wording("Known cases with this error", "报错相同的已知案例")
_FIX = Wording("Fix: ", "解决办法：")
_NO_FIX = Wording("No workaround: ", "没有规避办法：")
_SCRIPT = Wording("The script", "脚本")
_WITH = Wording("Also installed: {packages}", "另外安装了：{packages}")
_MORE = Wording("[{count} more lines]", "[另有 {count} 行]")


@dataclass(frozen=True)
class Tried:
    framework: str
    code: str
    packages: tuple[str, ...]
    runs: tuple[ScriptRun, ...]
    groups: tuple[Group, ...]
    matches: tuple[Answer, ...]
    names: tuple[NameHistory, ...] = ()
    """What the index says of the names that it failed for lack of."""

    def conclusion(self, language: Language = "en") -> str:
        """One sentence, which claims nothing of a release that was not run."""
        silent = [run for run in self.runs if run.group is None]
        if not self.groups:
            return _NOWHERE(language, on=f"{self.framework} {self._listed(silent, language)}")
        clauses = [self._clause(group, language) for group in self.groups]
        if any(run.varies and run.status == "ran" for run in self.runs):
            clauses.append(_VARIES(language))
        if silent:
            clauses.append(_NO_ANSWER(language, on=self._listed(silent, language)))
        joined = ("；" if language == "zh" else "; it ").join(clauses)
        return _SENTENCE(language, framework=self.framework, clauses=joined)

    def as_text(self, language: Language = "en") -> str:
        parts = ["\n".join(columns(self._table(language)))]
        for heading, blocks in self._details(language):
            lines = (f"  {line}".rstrip() for text, _ in blocks for line in text.splitlines())
            parts.append("\n".join([heading, *lines]))
        if self.matches:
            known = (
                f"  {name}: {title}\n    {fix}" for name, title, fix, _ in self._known(language)
            )
            parts.append("\n".join([_KNOWN(language), *known]))
        parts += [describe(each, language) for each in self.names]
        return "\n\n".join([*parts, self.conclusion(language)])

    def as_markdown(self, language: Language = "en") -> str:
        """Write the answer for a public issue, without secrets, local paths or mirrors."""
        public = replace(
            self,
            code=for_public(self.code),
            packages=tuple(map(for_public, self.packages)),
            runs=tuple(map(_public_run, self.runs)),
            groups=tuple(map(_public_group, self.groups)),
        )
        return public._markdown(language, _SCRIPT if public.code == self.code else _CLEANED_SCRIPT)

    def _markdown(self, language: Language, caption: Wording) -> str:
        head, *rows = ([markdown.prose(text) for text in row] for row in self._table(language))
        table = (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
        parts = [markdown.prose(self.conclusion(language)), "\n".join(table)]
        for heading, blocks in self._details(language):
            parts.append(f"**{markdown.prose(heading)}**")
            parts += [markdown.block(t, kind) if kind else markdown.prose(t) for t, kind in blocks]
        if self.matches:
            parts.append(f"**{_KNOWN(language)}**")
            parts += [
                f"- {markdown.prose(title)} ({markdown.source(for_public(source))}) "
                + markdown.prose(without_secrets(fix))
                for _, title, fix, source in self._known(language)
            ]
        parts += [markdown.block(describe(each, language), "text") for each in self.names]
        if self.packages:
            parts.append(_WITH(language, packages=", ".join(map(markdown.code, self.packages))))
        script = markdown.block(self.code, "python")
        parts.append(f"<details><summary>{caption(language)}</summary>\n\n{script}\n\n</details>")
        return "\n\n".join(parts) + "\n"

    def _clause(self, group: Group, language: Language) -> str:
        earlier = [each for each in self.groups[: group.number - 1] if not each.missing]
        own = self._runs_of(group)
        if group.missing:
            wording = _MISSING
        elif len(group.endings) > 1:
            wording = _FLAKY
        elif group.endings == ("timeout",):
            wording = _HANGS
        elif group.fails:
            alike = [each for each in earlier if each.endings == group.endings]
            is_same = any(each.line == group.line for each in alike)
            wording = _STILL_FAILS if is_same else _REWORDED if alike else _FAILS
        elif not all(each.fails for each in earlier):
            wording = _OTHER_OUTPUT
        else:
            later = self.runs[self.runs.index(own[0]) :]
            fails_later = any(
                run.ending not in ("ok", None) or run.status == "flaky" for run in later
            )
            same_device = any(
                r.target.device == own[0].target.device for g in earlier for r in self._runs_of(g)
            )
            wording = _NO_LONGER if same_device and not fails_later else _RUNS
        package = shlex.quote(_PACKAGES.get(str(group.missing), str(group.missing)))
        on, ending = self._listed(own, language), " / ".join(group.endings)
        return wording(language, on=on, ending=ending, module=group.missing, package=package)

    def _table(self, language: Language) -> list[list[str]]:
        rows = [_HEADINGS(language).split("|")]
        for run in self.runs:
            ending = str(run.ending) if run.status == "ran" else run.status
            figures = (run.seconds and f"{run.seconds:.1f}", run.peak_mb, run.group)
            rows.append([_name(run), run.target.device, ending, *(str(it or "") for it in figures)])
        return rows

    def _details(self, language: Language) -> list[tuple[str, list[tuple[str, str]]]]:
        """Headings, each with its texts and their kinds; prose has none."""
        found, printing = [], None
        for group in self.groups:
            blocks = []
            if printing and group.output and group.output != printing.output:
                changes = difflib.unified_diff(printing.output, group.output, n=1, lineterm="")
                lines = ["..." if each.startswith("@@") else each for each in list(changes)[3:]]
                blocks += [
                    (_DIFFERS(language, number=printing.number), ""),
                    (_cut(lines, language), "diff"),
                ]
            elif group.output and not printing:
                blocks.append((_cut(group.output, language), "text"))
            printing = group if group.output else printing
            blocks += [(group.line[:600], "text")] if group.line else []
            on = self._listed(self._runs_of(group), language)
            found += [(_GROUP(language, number=group.number, on=on), blocks)] if blocks else []
        for reason in dict.fromkeys(run.reason for run in self.runs if run.reason):
            on = self._listed([run for run in self.runs if run.reason == reason], language)
            found.append((on, [(_cut(reason.splitlines(), language), "text")]))
        return found

    def _known(self, language: Language) -> list[tuple[str, str, str, str]]:
        found = []
        for each in self.matches:
            said, label = prose(each.info.spec, language), _FIX if each.info.has_fix else _NO_FIX
            found.append((each.case, said.title, label(language) + said.fix, each.info.spec.source))
        return found

    def _runs_of(self, group: Group) -> list[ScriptRun]:
        return [run for run in self.runs if run.group == group.number]

    def _listed(self, runs: Sequence[ScriptRun], language: Language) -> str:
        """One by one, since a range would vouch for the releases in between."""
        on_cpu = all(run.target.device == "cpu" for run in self.runs)
        names = [_name(run) + ("" if on_cpu else f" ({run.target.device})") for run in runs]
        if language == "zh":
            return "、".join(names)
        return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _public_run(run: ScriptRun) -> ScriptRun:
    reason = run.reason and for_public(without_secrets(run.reason, from_installer=True))
    return replace(run, reason=reason)


def _public_group(group: Group) -> Group:
    output = for_public("\n".join(group.output)).splitlines()
    return replace(group, line=for_public(group.line), output=tuple(output))


def _name(run: ScriptRun) -> str:
    env = run.target.env
    return f"{env.label} ({run.version})" if run.version and not env.release else env.label


def _cut(lines: Sequence[str], language: Language) -> str:
    more = [_MORE(language, count=len(lines) - _MOST_LINES)] if lines[_MOST_LINES:] else []
    return "\n".join([*(line[:300] for line in lines[:_MOST_LINES]), *more])
