"""The page's messages, for the tests that check that none is missing and none unused."""

from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse

WEB = Path(__file__).parents[1] / "web"
LANGUAGES = sorted(folder.name for folder in (WEB / "platform/texts").iterdir())


@cache
def messages(language):
    files = WEB.glob(f"**/texts/{language}/*.ftl")
    entries = [e for file in files for e in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in found}) == len(found)
    return {message.id.name: message for message in found}


def family(prefix):
    """The endings of the messages that begin with this."""
    return {name.removeprefix(prefix) for name in messages("en") if name.startswith(prefix)}
