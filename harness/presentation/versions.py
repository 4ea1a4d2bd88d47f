"""Name a version so that a development build is not taken for a release."""

from harness.common.keys import EnvKey
from harness.common.messages import Language, translate
from harness.execution.releases.versions import names_a_build


def marked(named: str | EnvKey, language: Language) -> str:
    """Return a version or an environment as text, with the word for a build if it is one."""
    version = named if isinstance(named, str) else named.release or ""
    return (
        translate("text.build", language, version=named) if names_a_build(version) else str(named)
    )
