"""The Fluent messages: which files a language uses, and what a message says."""

import hashlib
import json
import os
import pickle
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from tools.environment import CACHE, WEB, SetupError

_LISTED = (WEB / "platform/language/languages.js").read_text(encoding="utf-8")
# Each language's own name, by its code.
LANGUAGES: dict[str, str] = {
    code: json.loads(name) for code, name in re.findall(r'(\w+): ("[^"]+")', _LISTED)
}


def read(file: Path) -> ast.Resource:
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(f"{file} is not in UTF-8. Save it again in that encoding.") from None
    resource = _parse(text)
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            content = entry.content or ""
            line = text.count("\n", 0, text.find(content)) + 1
            cause = entry.annotations[0].message
            raise SetupError(f"{file}, line {line}: {cause}\n  {content.strip()}")
    return resource


@lru_cache(maxsize=512)
def _parse(text: str) -> ast.Resource:
    """Parsing every file would be the slowest step of a rebuild, so each result is kept."""
    key = hashlib.sha256(f"{version('fluent.syntax')} {text}".encode()).hexdigest()[:16]
    kept = CACHE / "made" / f"{key}.pickle"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(FluentParser(with_spans=False).parse(text)))
        draft.replace(kept)
    resource: ast.Resource = pickle.loads(kept.read_bytes())
    return resource


def names_in(file: Path) -> list[str]:
    """Those of its messages and terms."""
    return [
        "-" * isinstance(entry, ast.Term) + entry.id.name
        for entry in read(file).body
        if isinstance(entry, ast.Message | ast.Term)
    ]


def with_fallbacks(files: Sequence[Path], language: str) -> list[Path]:
    """Of these LANG/*.ftl, the language's own, then those that have a message that it lacks.

    Fluent keeps the first message of a name, so loading them in this order is the fallback.
    """
    chosen, known = [], set[str]()
    for code in dict.fromkeys([language, "en", *LANGUAGES]):
        for file in files:
            is_needed = code == language or not known.issuperset(names_in(file))
            if file.parent.name == code and is_needed:
                chosen.append(file)
                known.update(names_in(file))
    return chosen


class Texts:
    """Every message of the site, in every language."""

    def __init__(self, own: Sequence[Path], of_games: Iterable[Sequence[Path]]) -> None:
        groups = list(of_games)
        self._bundles = {}
        for code in LANGUAGES:
            files = [[file for file in own if file.parent.name == code]]
            files += [with_fallbacks(group, code) for group in groups]
            _check_no_name_is_shared(files)
            self._bundles[code] = FluentBundle([code], use_isolating=False)
            for group in files:
                for file in group:
                    self._bundles[code].add_resource(read(file))

    def has(self, name: str) -> bool:
        return self._bundles["en"].has_message(name)

    def format(self, language: str, message: str, /, **values: object) -> str:
        """A message, or one of its attributes as "message.attribute"."""
        bundle, (name, _, attribute) = self._bundles[language], message.partition(".")
        found = bundle.get_message(name) if bundle.has_message(name) else None
        pattern = found and (found.attributes.get(attribute) if attribute else found.value)
        if not pattern:
            raise LookupError(f'no message "{message}" in {language}')
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f'message "{message}" in {language}: {errors[0]}')
        return str(text)


def _check_no_name_is_shared(groups: Sequence[Sequence[Path]]) -> None:
    """Only a fallback, in another language of the same game, may repeat a name."""
    homes: dict[str, tuple[int, Path]] = {}
    for group, files in enumerate(groups):
        seen = set[tuple[str, str]]()
        for file in files:
            for name in names_in(file):
                first_group, first = homes.setdefault(name, (group, file))
                if first_group != group or (file.parent.name, name) in seen:
                    raise SetupError(f'{file}: the message "{name}" is already in {first}.')
                seen.add((file.parent.name, name))
