"""An import plan from a Python caller's keywords."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any, get_args

from confusion_gui.core.message import msg
from confusion_gui.core.plan import Axis, ImportPlan, Input
from confusion_gui.core.refusal import Refusal

READING = {field.name: field for field in fields(ImportPlan) if field.name != "inputs"}


def plan_of(inputs: tuple[Input, ...], settings: Mapping[str, Any]) -> ImportPlan:
    """The plan, where a setting may be a number, a list, or a dict by column in place of `COLUMN=VALUE` texts."""
    if unknown := [name for name in settings if name not in READING]:
        raise Refusal(msg("There is no argument called {name}.", name=unknown[0]))
    given = {name: _as_planned(name, value) for name, value in settings.items() if value is not None}
    return ImportPlan(inputs=inputs, **given)


def _as_planned(name: str, value: Any) -> Any:
    if isinstance(READING[name].default, bool):
        return bool(value)
    if isinstance(value, Mapping):
        value = [f"{column}={_listed(each) if name == 'bands' else each}" for column, each in value.items()]
    values = [value] if isinstance(value, str) or not isinstance(value, Iterable) else list(value)
    if "tuple" in str(READING[name].type):
        return tuple(filter(None, map(str, values)))
    if len(values) != 1:
        raise Refusal(msg("{name} takes just one value.", name=name))
    if name == "rows_are" and values[0] not in get_args(Axis):
        raise Refusal(
            msg("{subject}: {detail}", subject=name, detail=msg("Choose one of: {choices}.", choices=get_args(Axis)))
        )
    return str(values[0])


def _listed(cuts: Any) -> str:
    return str(cuts) if isinstance(cuts, str) or not isinstance(cuts, Iterable) else ",".join(map(str, cuts))
