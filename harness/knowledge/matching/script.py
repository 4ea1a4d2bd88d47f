"""Find the names and messages that are a script's own, and so not in other people's logs."""

import ast
import re

from harness.knowledge.matching.words import letters, words
from harness.project.case import Symptom
from harness.project.source.syntax import parse

_OWN_NAME = re.compile(r"\b(?:class\s+(\w+)|(self\.\w+)\s*=|name=['\"](\w+))")
_COMMENT = re.compile(r'#.*|"""(?s:.*?)"""')
_MOSTLY = 0.6


class ScriptText:
    def __init__(self, source: str) -> None:
        self._source = source
        self._code = _COMMENT.sub("", source)
        self.names = sorted({"".join(groups) for groups in _OWN_NAME.findall(self._code)})
        """Its classes, attributes and parameters, which other people name differently."""

    def uses(self, name: str) -> bool:
        """Tell whether the name occurs in the script, outside its comments."""
        return " " not in name and name in self._code

    def says(self, text: str, symptom: Symptom) -> bool:
        """Tell whether the text is the script's own message, and so is in nobody else's log."""
        # Values are formatted into an assertion's text, so not all of it is in the source.
        wanted = [word for word in words(text) if not word.isdecimal()]
        source = self._source.lower().replace("_", "")
        if sum(word in source for word in wanted) < len(wanted) * _MOSTLY:
            return False  # which saves parsing most scripts
        own = " ".join(self._messages(prints=symptom.prints is not None))
        if symptom.raises != "AssertionError":
            return letters(text) in letters(own)
        known = set(words(own))
        return sum(word in known for word in wanted) >= len(wanted) * _MOSTLY

    def _messages(self, *, prints: bool) -> list[str]:
        """Return the text in the script's checks and raises, and with `prints` in its output."""
        from harness.project.source.analysis import Analysis  # slow to import

        try:
            analysis = Analysis(parse(self._source))
        except (SyntaxError, ValueError, RecursionError):
            return []
        return [
            text
            for node in ast.walk(analysis.tree)
            if isinstance(node, ast.Assert | ast.Raise)
            or (isinstance(node, ast.Call) and analysis.is_check(node))
            or (prints and analysis.is_output(node))
            for text in analysis.message(node)
        ]
