"""The protocol as Valibot schemas, against which a page checks the messages of other devices."""

import json
from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from tools.protocol.typescript import fields_of, filled

HEAD = '// @ts-nocheck\nimport * as v from "valibot";\n\n'
TYPED = "/** @type {v.GenericSchema} */\n"
PLAIN = {
    str: "v.string()",
    int: "v.pipe(v.number(), v.safeInteger())",
    float: "v.number()",
    bool: "v.boolean()",
    NoneType: "v.null()",
    None: "v.null()",
    object: "v.unknown()",
}


def schemas(exports: Mapping[str, object], unchecked: Sequence[object] = ()) -> str:
    """The text of a module that exports a schema for each of these types."""
    writer = _Writer(unchecked)
    exported = [
        f"{TYPED}export const {name} = {writer.text(kind)};\n" for name, kind in exports.items()
    ]
    return "".join([HEAD, *writer.lines, *exported])


class _Writer:
    def __init__(self, unchecked: Sequence[object]) -> None:
        self.lines: list[str] = []
        self._taken: set[str] = set()
        self._names: dict[object, str] = dict.fromkeys(unchecked, PLAIN[object])

    def text(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return f"v.picklist({json.dumps(parts)})"
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin in (Annotated, NotRequired):
            return self.text(parts[0])
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"v.array({self.text(parts[0])})"
        if origin is tuple:
            return f"v.strictTuple([{', '.join(map(self.text, parts))}])"
        if origin in (dict, Mapping):
            return f"v.record(v.string(), {self.text(parts[1])})"
        if is_typeddict(origin or kind):
            return self._object(kind)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return f"v.picklist({json.dumps([member.value for member in kind])})"
        return PLAIN[kind]

    def _union(self, parts: Sequence[Any]) -> str:
        options = ", ".join(map(self.text, parts))
        # With a field that tells the options apart, only one of them has to be tried.
        if all(map(is_typeddict, parts)) and "v.lazy" not in options:
            for key in fields_of(parts[0]):
                hints = [fields_of(part).get(key, (None,))[0] for part in parts]
                if all(get_origin(hint) is Literal for hint in hints):
                    return f"v.variant({json.dumps(key)}, [{options}])"
        return f"v.union([{options}])"

    def _object(self, kind: Any) -> str:
        if kind in self._names:
            return self._names[kind]
        base = get_origin(kind) or kind
        given = dict(zip(getattr(base, "__parameters__", ()), get_args(kind), strict=True))
        name: str = base.__name__
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        self._names[kind] = f"v.lazy(() => {name})"  # While it is written, for it may name itself.
        fields = ""
        for field, (hint, is_optional) in fields_of(base).items():
            text = self.text(filled(hint, given))
            fields += f"  {field}: {f'v.optional({text})' if is_optional else text},\n"
        self._names[kind] = name
        self.lines.append(f"const {name} = v.object({{\n{fields}}});\n")
        return name
