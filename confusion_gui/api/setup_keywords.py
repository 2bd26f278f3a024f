"""The keywords that say how to look at the cases: options, models and thresholds."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, replace
from fractions import Fraction
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from confusion_gui.api.labels import index_of, listed
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.scores import Target
from confusion_gui.core.tally import NoAnswerRule
from confusion_gui.core.typed import parse_target

_OPTIONS = {field.name: field.default for field in fields(Options)}
_KNOWN = (*_OPTIONS, "model", "versus", "no_answer")
_KEYWORDS = {"positive": "pos_label"}


def check_known(settings: Mapping[str, Any]) -> None:
    if unknown := [name for name in settings if name not in _KNOWN]:
        raise Refusal(msg("There is no argument called {name}.", name=unknown[0]))


def adjusted(document: Document, settings: Mapping[str, Any], threshold: Any, target: Any) -> Document:
    """The document with the options, models and thresholds that were asked for."""
    given = {name: value for name, value in settings.items() if value is not None}
    for name in filter(given.__contains__, _OPTIONS):
        value = given[name] if isinstance(_OPTIONS[name], str) else Fraction(repr(_number(name, given[name])))
        with _blamed_on(name):
            document = document.with_options(replace(document.options, **{name: value}))  # type: ignore[arg-type]
            if name == "prevalence":
                document.require_positive()
    if "no_answer" in given:
        with _blamed_on("no_answer"):
            document.require_two_classes()
        rules: tuple[NoAnswerRule, ...] = get_args(NoAnswerRule)
        document = document.with_no_answer(rules[index_of("no_answer", given["no_answer"], rules)])
    return _with_thresholds(_with_models(document, given), threshold, target)


def as_path(path: Any) -> Path:
    if not isinstance(path, str | PathLike):
        raise Refusal(msg("path must be a file’s name, not {kind}.", kind=type(path).__name__))
    return Path(path).expanduser()


@contextmanager
def naming_keywords() -> Iterator[None]:
    """Add to any refusal the keywords that would settle it."""
    try:
        yield
    except Refusal as refusal:
        if not refusal.settings:
            raise
        keywords = tuple(f"{_KEYWORDS.get(each, each)}=" for each in refusal.settings)
        way_out = msg("Settle it with {flags}.", flags=keywords)
        previews = refusal.choices.previews if refusal.choices and set(refusal.settings) & set(ROLES) else ()
        if columns := [column for preview in previews for column in preview.columns]:
            way_out = msg(
                "{first} {second}", first=way_out, second=msg("The columns are {names}.", names=listed(columns))
            )
        message = msg("{first} {second}", first=refusal.message, second=way_out)
        raise Refusal(message, settings=refusal.settings, choices=refusal.choices) from None


@contextmanager
def _blamed_on(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = msg("{subject}: {detail}", subject=name, detail=refusal.message)
        raise Refusal(message, settings=tuple(set(refusal.settings) - {"score"})) from None


def _number(name: str, value: Any) -> float:
    value = value.item() if getattr(value, "ndim", None) == 0 else value  # one number in a tensor
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise Refusal(msg("{name} must be a finite number, not {value}.", name=name, value=repr(value)))
    return float(value)


def _model_index(name: str, value: Any, document: Document) -> int:
    return index_of(name, str(value), [str(model.name) for model in document.cases.models])


def _with_models(document: Document, given: Mapping[str, Any]) -> Document:
    if "model" in given:
        document = document.with_model(_model_index("model", given["model"], document))
    if "versus" not in given:
        return document
    if (rival := _model_index("versus", given["versus"], document)) == document.model:
        raise Refusal(msg("versus names the model on show. Choose two with model and versus."))
    return document.with_rival(rival)


def _with_thresholds(document: Document, threshold: Any, target: Any) -> Document:
    if threshold is not None and target is not None:
        raise Refusal(msg("Give either threshold or target, not both."))
    name, given = ("threshold", threshold) if target is None else ("target", target)
    if given is None:
        return document
    if not isinstance(given, Mapping):
        setting = _setting(name, given)
        with _blamed_on(name):
            return document.with_thresholds(setting)
    for key, value in given.items():
        scores, setting = document.scores_of(_model_index(f"{name}’s key", key, document)), _setting(name, value)
        with _blamed_on(f"{name}[{key!r}]"):
            if scores is None:
                raise Refusal(msg("It needs scores for “{positive}”.", positive=document.names.positive))
            document = document.with_threshold(scores, setting)
    return document


def _setting(name: str, value: Any) -> float | Target:
    if name == "threshold":
        return _number(name, value)
    with _blamed_on(name):
        return value if isinstance(value, Target) else parse_target(str(value).replace(" ", "").replace(">=", "="))
