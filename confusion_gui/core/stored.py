"""Plans, setups and texts as plain JSON values, and back. Reading trusts nothing, and raises ValueError or its like."""

import math
from collections.abc import Mapping
from dataclasses import fields
from fractions import Fraction
from string import Formatter
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from confusion_gui.core.counts import Amount, Cell, Cells, Counts, Design
from confusion_gui.core.message import Message, Numeral, Text
from confusion_gui.core.options import Options
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.scores import Goal, Target
from confusion_gui.core.setup import Pin, ScoreName, Setup
from confusion_gui.core.tally import NoAnswerRule
from confusion_gui.core.typed import MAX_COUNT

Stored = Any
Value = TypeVar("Value")


def checked(value: Stored, kind: type[Value]) -> Value:
    """The value, if it is of just this type."""
    if type(value) is not kind:
        raise TypeError(f"{kind.__name__} expected")
    return value


def _one_of(value: Stored, literal: Any) -> Any:
    if value not in get_args(literal):
        raise ValueError(f"one of {', '.join(get_args(literal))} expected")
    return value


def _decimal(value: Stored) -> Fraction:
    return Fraction(repr(value if type(value) is int else checked(value, float)))


def read_count(value: Stored) -> int:
    if not 0 <= checked(value, int) <= MAX_COUNT**2:  # a cell read from a file adds up many typed ones
        raise ValueError("a count is out of range")
    return checked(value, int)


def stored_text(text: Text | None) -> Stored:
    """A name. One that the program gave, such as "Pinned 1", stays a message, so that it follows the language."""
    if not isinstance(text, Message):
        return text
    arguments = {key: each.value if isinstance(each, Numeral) else each for key, each in text.arguments}
    return {"message": text.template} | {
        key: each if isinstance(each, int) else stored_text(each if isinstance(each, Message) else str(each))
        for key, each in arguments.items()
    }


def read_text(stored: Stored) -> Text:
    if isinstance(stored, str):
        return stored.encode(errors="replace").decode()
    arguments = dict(checked(stored, dict))
    template = checked(arguments.pop("message"), str)
    for _, name, spec, conversion in Formatter().parse(template):
        if name is not None and (name not in arguments or not name.isidentifier() or spec or conversion):
            raise ValueError("a name has an unknown placeholder")
    read = ((key, Numeral(each) if isinstance(each, int) else read_text(each)) for key, each in arguments.items())
    return Message(template, tuple(read))


def stored_plan(plan: ImportPlan) -> Stored:
    """The settings that were given, less the inputs."""
    settings = (each for each in fields(plan) if each.name != "inputs")
    return {each.name: getattr(plan, each.name) for each in settings if getattr(plan, each.name) != each.default}


def _fits(value: object, hint: Any) -> bool:
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    if get_origin(hint) is tuple:
        return isinstance(value, tuple) and all(isinstance(each, str) for each in value)
    return any(_fits(value, each) for each in get_args(hint)) if get_args(hint) else type(value) is hint


def read_plan(stored: Stored, inputs: tuple[Input, ...]) -> ImportPlan:
    hints = get_type_hints(ImportPlan)
    settings: dict[str, Any] = {}
    for name, value in checked(stored, dict).items():
        settings[name] = tuple(value) if isinstance(value, list) else value
        if not _fits(settings[name], hints[name]):
            raise TypeError(f"{name} has the wrong type")
    return ImportPlan(inputs=inputs, **settings)


def _stored_setting(setting: float | Target) -> Stored:
    if not isinstance(setting, Target):
        return {"threshold": setting}
    amounts = {name: float(getattr(setting, name)) for name in Target._fields[1:]}
    return {"target": {"goal": setting.goal, **amounts}}


def _read_setting(stored: Stored) -> float | Target:
    if "target" in stored:
        amounts = dict(checked(stored["target"], dict))
        return Target(_one_of(amounts.pop("goal"), Goal), **{name: _decimal(each) for name, each in amounts.items()})
    if not math.isfinite(stored["threshold"]):
        raise ValueError("a threshold is not finite")
    return float(stored["threshold"])


def stored_setup(setup: Setup) -> Stored:
    options = {each.name: getattr(setup.options, each.name) for each in fields(Options)}
    return {
        **{name: stored_text(getattr(setup, name)) for name in ("positive", "model", "rival", "split")},
        "no_answer": setup.no_answer,
        "thresholds": [
            {"model": stored_text(model), "column": column, "label": stored_text(label), **_stored_setting(setting)}
            for (model, column, label), setting in setup.thresholds.items()
        ],
        "pins": list(map(_stored_pin, setup.pins)),
        "renamed": [{"label": stored_text(old), "name": stored_text(new)} for old, new in setup.renamed.items()],
        "options": {name: float(each) if isinstance(each, Fraction) else each for name, each in options.items()},
    }


def _stored_pin(pin: Pin) -> Stored:
    stored: dict[str, Stored] = {"name": stored_text(pin.name), **pin.counts.as_dict()}
    if design := pin.counts.design:
        weights = design.weights and [float(design.weights[cell]) for cell in Cell]
        stored["design"] = design._asdict() | {"weights": weights}
    return stored


def _read_pin(stored: Mapping[str, Stored]) -> Pin:
    counts = {cell.value: read_count(checked(stored, dict)[cell]) for cell in Cell}
    design = _read_design(stored["design"]) if "design" in stored else None
    return Pin(read_text(stored["name"]), Counts(**counts).with_design(design))


def _read_design(stored: Mapping[str, Stored]) -> Design:
    def four(numbers: Stored) -> list[Fraction]:
        values = list(map(Fraction, checked(numbers, list)))
        if len(values) != len(Cell) or min(values) < 0:
            raise ValueError("a pin's design is not one of four cells")
        return values

    weights: dict[str, Amount] = dict(zip(Cell, four(stored["weights"]), strict=True)) if stored["weights"] else {}
    products = tuple(tuple(map(float, four(stored["products"][at]))) for at in range(len(Cell)))
    units, is_clustered = read_count(stored["units"]), checked(stored["is_clustered"], bool)
    return Design(Cells(**weights) if weights else None, units, is_clustered, products)


def read_setup(stored: Stored) -> Setup:
    names: dict[str, Any] = {
        name: None if stored[name] is None else read_text(stored[name]) for name in ("positive", "model", "rival")
    }
    options: dict[str, Any] = {
        name: each if each is None or isinstance(each, str) else _decimal(each)
        for name, each in checked(stored["options"], dict).items()
    }
    if any(isinstance(each, str) and not isinstance(getattr(Options, name), str) for name, each in options.items()):
        raise TypeError("an option has the wrong type")
    return Setup(
        **names,
        split=None if stored["split"] is None else checked(stored["split"], str),
        no_answer=_one_of(stored["no_answer"], NoAnswerRule),
        thresholds={
            ScoreName(read_text(each["model"]), checked(each["column"], str), read_text(each["label"])): _read_setting(
                each
            )
            for each in checked(stored["thresholds"], list)
        },
        pins=tuple(map(_read_pin, checked(stored["pins"], list))),
        renamed={read_text(each["label"]): read_text(each["name"]) for each in checked(stored["renamed"], list)},
        options=Options(**options),
    )
