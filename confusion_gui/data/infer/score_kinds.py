"""Each score's kind and class, as far as the user or its name says. The rest takes all of its values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from confusion_gui.core.message import msg
from confusion_gui.core.plan import Setting
from confusion_gui.core.scores import Kind
from confusion_gui.data.infer.lookup import NoSuchColumn, look_up, loosely, titles
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.infer.score_sets import ScoreSet
from confusion_gui.data.labels.spelling import key_of

KINDS: tuple[Kind, ...] = get_args(Kind)


def set_scores(schema: Schema) -> Schema:
    """Notes on each set of scores the kind and the class that the user gave it."""
    sets = [model.scores for model in schema.models if model.scores]
    classes = _for_each(schema, sets, "score_for", schema.truth.keys)
    kinds = _for_each(schema, sets, "score_kind", frozenset(KINDS))

    def as_given(scores: ScoreSet) -> ScoreSet:
        kind = kinds.get(scores, kinds.get(None))
        return replace(scores, kind=_kind(kind) if kind else None, speaks_for=classes.get(scores, classes.get(None)))

    models = (model._replace(scores=model.scores and as_given(model.scores)) for model in schema.models)
    return replace(schema, models=tuple(models))


def _for_each(
    schema: Schema, sets: Sequence[ScoreSet], setting: Setting, values: frozenset[str]
) -> Mapping[ScoreSet | None, str]:
    """A setting's value for each set that it names, and under None for all the others."""
    found: dict[ScoreSet | None, str] = {}
    for text in schema.plan.columns(setting):
        splits = [(text[:at], text[at + 1 :]) for at, character in enumerate(text) if character == "=" and at]
        if named := {own: value for title, value in splits for own in sets if _is_called(own, title)}:
            found |= named.items()
        elif key_of(text) not in values and (unknown := [title for title, value in splits if key_of(value) in values]):
            message = msg(
                "There is no score “{name}”. The scores are {names}.",
                name=unknown[0],
                names=titles(schema.columns("score")) or msg("none"),
            )
            raise NoSuchColumn(message, settings=(setting, "score"))
        else:
            found[None] = text
    return found


def _is_called(scores: ScoreSet, title: str) -> bool:
    by_model = len(scores.columns) > 1 and loosely(title) == " ".join(scores.name.words)
    return by_model or look_up(scores.columns, title) is not None


def _kind(text: str) -> Kind:
    for kind in KINDS:
        if kind == loosely(text.replace("_", " ")).replace(" ", "-"):
            return kind
    message = msg("There is no kind of score called “{name}”. The kinds are {names}.", name=text, names=KINDS)
    raise NoSuchColumn(message, settings=("score_kind",))
