"""A name's history, as text."""

from harness.knowledge.names.history import NameChange, NameHistory
from harness.project.language import Language, Wording, padded, wrapped

_HEADLINES = {
    NameChange.ADDED: Wording("added in {release}", "从 {release} 起提供"),
    NameChange.REMOVED: Wording("removed after {release}", "在 {release} 之后被移除"),
    NameChange.MOVED: Wording(
        "removed after {release}; it may have moved to {place}",
        "在 {release} 之后被移除，可能已移至 {place}",
    ),
    NameChange.IN_ALL: Wording("every indexed release has it", "已收录的版本都有"),
    NameChange.NOT_IMPORTED: Wording(
        "every indexed release has it, as a submodule", "已收录的版本都有这个子模块"
    ),
    NameChange.IN_NONE: Wording("no indexed release has it", "已收录的版本都没有"),
    NameChange.UNKNOWN: Wording(
        "the index cannot tell for every release", "部分版本无法从索引判断"
    ),
}
_ADVICE = {
    NameChange.IN_ALL: Wording(
        "The install is probably missing, damaged, shadowed by a file or folder of the same name, "
        "or of a release that is not indexed. See where it comes from with: "
        'python -c "import {package}; print({package})"',
        "多半是没装到当前环境、安装不完整、被同名文件或目录遮蔽，或者装的是未收录的版本。"
        '可以这样查看实际导入的位置：python -c "import {package}; print({package})"',
    ),
    NameChange.NOT_IMPORTED: Wording(
        "`import {package}` does not always load it. Add `import {name}`.",
        "`import {package}` 不一定会加载它，请加上 `import {name}`。",
    ),
    NameChange.IN_NONE: Wording(
        "It is probably a typo, another framework's idiom, or from a release that is not indexed.",
        "多半是拼写有误、误用了其他框架的写法，或者只存在于未收录的版本。",
    ),
}
_PRESENT, _ABSENT = Wording("Present", "有"), Wording("Absent", "没有")
_UNKNOWN, _ADVICE_LABEL = Wording("Unknown", "未知"), Wording("Advice", "建议")
_ELSEWHERE, _SIMILAR = Wording("Same name", "同名接口"), Wording("Similar", "拼写相近")
_SOURCE_LABEL = Wording("Source", "来源")
_SOURCE = Wording(
    "The index of names; this is not a verified fix.", "名称索引，并非经过验证的修复方案。"
)
_TITLE = Wording("{name}: {headline}", "{name}：{headline}")
_LABEL_COLUMNS = 13


def headline(history: NameHistory, language: Language) -> str:
    place = history.elsewhere[0].name if history.elsewhere else None
    return _HEADLINES[history.change](language, release=history.release, place=place)


def describe(history: NameHistory, language: Language, *, of_error: bool = False) -> str:
    """With `of_error`, it also says what may have caused an error about the name."""
    advice = _ADVICE.get(history.change) if of_error else None
    package = history.name.partition(".")[0]
    rows = [
        (_PRESENT, ", ".join(history.present)),
        (_ABSENT, ", ".join(history.absent)),
        (_UNKNOWN, ", ".join(history.unknown)),
        *((_ELSEWHERE, f"{it.name} ({', '.join(it.releases)})") for it in history.elsewhere),
        (_SIMILAR, ", ".join(history.similar)),
        (_ADVICE_LABEL, advice(language, package=package, name=history.name) if advice else ""),
        (_SOURCE_LABEL, _SOURCE(language)),
    ]
    lines = [_TITLE(language, name=history.name, headline=headline(history, language))]
    for label, text in rows:
        if text:
            lines.append(wrapped(text, f"  {padded(label(language), _LABEL_COLUMNS)}"))
    return "\n".join(lines)
