"""Which keys of JSON records are columns."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.source import Assumption
from confusion_gui.data.labels.names import roles_named
from confusion_gui.data.limits import MAX_COLUMNS, check_width

NO_DATA = re.compile(rb"\s*(?:```\w*|#.*|//.*)?\s*")  # a line
_LEAD = re.compile(rb"(?:\s*(?:```|#|//).*\n)+")
JSON_LINES = re.compile(rb"\s*\{.*\}[ \t,]*[\r\n]\s*\{")
_DEEPEST = 4
_MOST_RARE_KEYS = 100
_RARE = 0.1
_MOST_TO_COUNT = 30


def unfenced(start: bytes) -> bytes:
    """A text without the comments and code fence that lead it, or the fence that ends it. Lines keep their numbers."""
    if not (lead := _LEAD.match(start)):
        return start
    rest = start[lead.end() :]
    return b"\n" * lead[0].count(b"\n") + (rest.rstrip().removesuffix(b"```") if b"```" in lead[0] else rest)


class Column(NamedTuple):
    path: tuple[str, ...]
    types: set[type]  # of the values that were seen, nulls aside

    @property
    def name(self) -> str:
        return ".".join(self.path)

    def value(self, record: Any) -> Any:
        for key in self.path:
            record = record.get(key) if type(record) is dict else None
        return record


@dataclass(slots=True)
class Keys:
    """The keys that have been seen in an object, and in the objects inside it."""

    times: int = 0
    types: set[type] = field(default_factory=set)
    inner: dict[str, "Keys"] = field(default_factory=dict)

    def add(self, value: Any, depth: int = _DEEPEST) -> None:
        self.times += 1
        if type(value) is not dict or not depth:
            self.types.add(type(value))
            return
        for name, cell in value.items():
            if name in self.inner:
                self.inner[name].add(cell, depth - 1)
            elif len(self.inner) <= MAX_COLUMNS:
                self.inner.setdefault(name, Keys()).add(cell, depth - 1)
            elif depth == _DEEPEST:
                check_width(len(self.inner))

    def columns(self) -> tuple[list[Column], list[Assumption]]:
        """The columns, and what to say of keys that are none."""
        unread = sum(not roles_named([name]) for name in self._varying())
        text = msg("{n} keys that few rows have are not read as columns.", n=unread)
        columns = list(self._columns(()))
        check_width(len(columns))
        return columns, [Assumption("rare_keys", text)] * bool(unread)

    def _varying(self) -> set[str]:
        """The keys that are data rather than names, as the words of a word count are."""
        rare = {name for name, inner in self.inner.items() if inner.times < _RARE * self.times}
        return rare if len(rare) > _MOST_RARE_KEYS else set()

    def _columns(self, path: tuple[str, ...]) -> Iterator[Column]:
        varying, types = self._varying(), self.types - {type(None)}
        if path and (types or varying or not self.inner):
            yield Column(path, types | {dict} if self.inner else types)
        for name, inner in self.inner.items():
            if name not in varying or (not path and roles_named([name])):
                yield from inner._columns((*path, name))

    def _names(self) -> Iterator[str]:
        for name, inner in self.inner.items():
            yield name
            yield from inner._names()

    def cover(self, lines: bytes) -> bool:
        """Whether counting alone shows that these lines have no new key, which is far quicker than parsing them."""
        if len(self.inner) > _MOST_TO_COUNT or len(names := list(self._names())) > _MOST_TO_COUNT:
            return False
        counts = {name: lines.count(json.dumps(name).encode() + b":") for name in set(names)}
        characters = np.frombuffer(lines, np.uint8)
        before, is_colon = characters[:-1], characters[1:] == ord(":")
        if np.count_nonzero(is_colon & ((before == ord('"')) | (before == ord(" ")))) != sum(counts.values()):
            return False
        records = np.count_nonzero(characters == ord("\n"))
        return len(names) == len(self.inner) or all(own == records * names.count(name) for name, own in counts.items())
