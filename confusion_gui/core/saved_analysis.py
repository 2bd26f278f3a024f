"""A saved analysis: the plan and the setup, with the data named by path and checksum. docs/export.md describes it."""

import json
import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from confusion_gui.core import stored
from confusion_gui.core.cases import Cases
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.message import Message, Numeral, msg
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.setup import Setup
from confusion_gui.core.source import Assumption
from confusion_gui.core.stored import checked

FORMAT = "confusion-gui analysis"
VERSION = 1
EXTENSION = ".confusion"

Progress = Callable[[float], None]

_MOST_BYTES = 2**25
_BLOCK = 2**22
_HELD_BY_COUNTS = ("actual", "predicted", "count", "id")  # the roles whose work a bare matrix keeps


class DataMissing(Refusal):
    """A file that an analysis names is not there. `SavedAnalysis.with_inputs` goes on with another."""


class DataChanged(Refusal):
    """A file is no longer as it was when the analysis was saved. `SavedAnalysis.with_inputs` goes on with it."""


def checksums(plan: ImportPlan, progress: Progress = lambda _: None) -> tuple[str, ...]:
    """The SHA-256 of each of the plan's files; for a folder, of its files in order. `progress` may raise to cancel."""
    sums = []
    for path in plan.paths:
        from hashlib import sha256  # here, as it loads OpenSSL, which a plain file does without

        digest, done = sha256(), 0
        try:
            files = list(filter(Path.is_file, sorted(path.rglob("*")) if path.is_dir() else [path]))
            size = sum(file.stat().st_size for file in files)
            for file in files:
                with file.open("rb") as stream:
                    while block := stream.read(_BLOCK):
                        digest.update(block)
                        done += len(block)
                        progress(min(done / max(size, 1), 1))
        except OSError as error:
            cause = error.strerror or ""
            raise Refusal(msg("“{name}” could not be read: {cause}.", name=str(path), cause=cause)) from error
        sums.append(digest.hexdigest())
    return tuple(sums)


def _result(document: Document) -> dict[str, int]:
    """Enough of the result to tell whether it comes out the same again."""
    counts = document.scorecard_of(document.model).evidence.counts
    return {"right": counts.tp, "wrong": counts.fn} if document.scope == "all_classes" else counts.as_dict()


@dataclass(frozen=True)
class SavedAnalysis:
    """To open one: `check` it, load `content` if that is a plan, and give the document to `applied_to`."""

    content: ImportPlan | Document
    setup: Setup
    result: dict[str, int]
    checksums: tuple[str, ...] = ()  # of the plan's files; none once others have been put in their place
    example: str | None = None
    measure: str | None = None  # the one that reports work out and show for each group

    def check(self, progress: Progress = lambda _: None) -> None:
        """Raise DataMissing or DataChanged unless the files are as they were."""
        if not isinstance(self.content, ImportPlan) or not self.checksums:
            return
        for path in self.content.paths:
            if not (path.is_file() or path.is_dir()):
                raise DataMissing(msg("The analysis was made from “{name}”, which is not there.", name=str(path)))
        now = checksums(self.content, progress)
        for path, before, after in zip(self.content.paths, self.checksums, now, strict=True):
            if before != after:
                raise DataChanged(msg("“{name}” has changed since the analysis was saved.", name=str(path)))

    def with_inputs(self, inputs: Sequence[Input]) -> "SavedAnalysis":
        """The same choices, for these files as they are now."""
        if not isinstance(self.content, ImportPlan):
            raise Refusal(msg("This analysis holds its own counts, so it takes no other file."))
        return replace(self, content=replace(self.content, inputs=tuple(inputs)), checksums=())

    def applied_to(self, loaded: Document) -> Document:
        """The loaded data under the saved setup. It says so where the result is not the one that was saved."""
        document = loaded.with_setup(self.setup).with_example(self.example)
        if document.source is None or _result(document) == self.result:
            return document
        was = tuple(f"{name.upper()} {count}" for name, count in self.result.items())
        if "right" in self.result:
            was = (f"{self.result['right']}/{sum(self.result.values())}",)
        text = msg("This is not the result that the analysis was saved with, which was {counts}.", counts=was)
        return document.with_assumption(Assumption("saved_analysis", text))

    def check_choices(self, document: Document, overridden: Collection[str]) -> None:
        """Refuse a result that has changed where the saved class, model or threshold names nothing in the data.

        `document` is what `applied_to` gave, and `overridden` the settings that the user has given anew.
        """
        if _result(document) == self.result:
            return
        setup, models = self.setup, document.cases.models
        has_threshold = any(document.setting_of(scores) is not None for model in models for scores in model.scores)
        lost = {
            ("positive",): None if setup.positive in document.labels_as_read else setup.positive,
            ("model",): None if setup.model in [model.name for model in models] else setup.model,
            ("threshold", "target"): None if has_threshold else next((each.column for each in setup.thresholds), None),
        }
        for settings, name in lost.items():
            if name is not None and not any(each in overridden for each in settings):
                message = msg("The analysis made a choice about “{name}”, which does not apply here.", name=name)
                raise Refusal(message, settings=settings)


def _bundled(plan: ImportPlan) -> str | None:
    """The id of the example whose file the plan reads, if it does."""
    names = [each.name for each in plan.inputs]
    return next((example.id for example in EXAMPLES.values() if [example.content] == names), None)


def _relative(path: Path, folder: Path) -> str:
    """From the real folder, since ".." out of a linked one leads elsewhere than its name suggests."""
    real = Path(os.path.realpath(path.parent), path.name)
    try:
        return Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return real.as_posix()


def _content(document: Document, folder: Path, sums: Sequence[str] | None) -> dict[str, Any]:
    source = document.source
    if source and len(source.plan.paths) == len(source.plan.inputs):
        files = zip(source.plan.paths, checksums(source.plan) if sums is None else sums, strict=True)
        data = [{"path": _relative(path, folder), "sha256": digest} for path, digest in files]
        return {"data": data, "plan": stored.stored_plan(source.plan)}
    if source and (example := _bundled(source.plan)):
        return {"data": [{"example": example}], "plan": stored.stored_plan(source.plan)}
    roles = (role for role in ROLES if role not in _HELD_BY_COUNTS)
    cases = document.cases
    if len(cases.models) > 1 or cases.scored_rows or (source and any(map(source.choices.guessed.columns, roles))):
        raise Refusal(
            msg("An analysis names its files, and these rows are in none. Save them as a file, or save the counts.")
        )
    labels = list(map(stored.stored_text, document.labels_as_read))
    counts = {"labels": labels, "matrix": cases.tally.matrices[0].rows(len(labels))}
    traits = {"ordered": cases.is_ordered, "rates": list(map(stored.stored_text, cases.rebuilt_from))}
    return {"counts": counts | {key: value for key, value in traits.items() if value}}


def analysis_text(
    document: Document, folder: Path, sums: Sequence[str] | None = None, *, measure: str | None = None
) -> str:
    """The text of the file, for saving in this folder. `sums` are the plan's `checksums`, where they are known."""
    members = {
        "format": FORMAT,
        "version": VERSION,
        **_content(document, folder, sums),
        "setup": stored.stored_setup(document.setup),
        **({"measure": measure} if measure else {}),
        "example": document.example,
        "result": _result(document),
    }
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False, allow_nan=False)}' for key, value in members.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def is_saved_analysis(path: Path) -> bool:
    """Whether a file begins like an analysis, or has its extension and is not saved counts, damaged or not."""
    start = b""
    with suppress(OSError):
        if path.is_file():  # a pipe can be read only once
            with path.open("rb") as stream:
                start = b"".join(stream.read(4096).removeprefix(b"\xef\xbb\xbf").split())
    if path.suffix.lower() == EXTENSION:
        return not start.startswith(b'"Confusioncounts')
    return start.startswith(b"{") and f'"format":"{FORMAT}"'.replace(" ", "").encode() in start


def _inputs(data: list[Any], folder: Path) -> tuple[tuple[Input, ...], tuple[str, ...]]:
    if "example" in data[0]:
        return checked(EXAMPLES[data[0]["example"]].opened(), ImportPlan).inputs, ()
    names = [checked(each["path"], str) for each in data]
    if any(name.replace("\\", "/").startswith("//") or "\0" in name for name in names):
        raise ValueError("a path is not local")  # on Windows, even looking for it would use the network
    inputs = tuple(Input.file(os.path.normpath(Path(os.path.realpath(folder), name))) for name in names)
    return inputs, tuple(checked(each["sha256"], str) for each in data)


def _counts(counts: dict[str, Any]) -> Document:
    labels = tuple(map(stored.read_text, checked(counts["labels"], list)))
    rows = [list(map(stored.read_count, checked(row, list))) for row in checked(counts["matrix"], list)]
    if len(labels) < 2 or {len(rows), *map(len, rows)} != {len(labels)}:
        raise ValueError("the matrix is not square")
    rates = tuple(checked(stored.read_text(each), Message) for each in checked(counts.get("rates", []), list))
    if rates and len(labels) > 2:
        raise ValueError("rates give two classes")
    is_ordered = checked(counts.get("ordered", False), bool)
    return Document(cases=replace(Cases.from_rows(labels, rows), is_ordered=is_ordered, rebuilt_from=rates))


def _read(members: dict[str, Any], folder: Path) -> SavedAnalysis:
    content: ImportPlan | Document
    sums: tuple[str, ...] = ()
    if "counts" in members:
        content = _counts(members["counts"])
    else:
        inputs, sums = _inputs(checked(members["data"], list), folder)
        content = stored.read_plan(members["plan"], inputs)
    result = {name: stored.read_count(count) for name, count in checked(members["result"], dict).items()}
    example = members["example"] if members["example"] in EXAMPLES else None
    setup = stored.read_setup(members["setup"])
    if isinstance(content, Document) and _result(content.with_setup(setup)) != result:
        raise ValueError("the counts do not give the result")
    measure = checked(members.get("measure", ""), str) or None
    return SavedAnalysis(content, setup, result, sums, example, measure)


def _damaged(path: Path, cause: object) -> Message:
    return msg(
        "“{name}” is a damaged analysis ({cause}). Open its data file, and make the choices again.",
        name=path.name,
        cause=f"{cause}?" if isinstance(cause, KeyError) else str(cause),
    )


def read_analysis(path: Path) -> SavedAnalysis:
    """The analysis in a file. Raises a Refusal where that is unreadable, damaged or of a later version."""
    try:
        with path.open("rb") as stream:
            content = stream.read(_MOST_BYTES)
    except OSError as error:
        raise Refusal(
            msg("“{name}” could not be read: {cause}.", name=str(path), cause=error.strerror or "")
        ) from error
    try:
        members = checked(json.loads(content), dict)
        if members["format"] != FORMAT:
            raise KeyError("format")
        if (version := checked(members["version"], int)) <= VERSION:
            return _read(members, path.parent)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Refusal(_damaged(path, error)) from None
    later = msg("“{name}” is in format {version}, which needs a newer program. Update, or open its data file.")
    raise Refusal(later.bind(name=path.name, version=Numeral(version)))
