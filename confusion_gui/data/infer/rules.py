"""The rules that give columns their roles, in the order that they are asked."""

from collections.abc import Callable

from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.roles import ROLES
from confusion_gui.data.infer.actual import find_actual
from confusion_gui.data.infer.count import find_count
from confusion_gui.data.infer.group import check_group
from confusion_gui.data.infer.id import find_ids
from confusion_gui.data.infer.lookup import find
from confusion_gui.data.infer.models import find_models
from confusion_gui.data.infer.profile import Files
from confusion_gui.data.infer.regression import check_classification
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.infer.score_kinds import set_scores
from confusion_gui.data.loaded import choices_of, offering

# Each of these may name a column in several files, and so has a rule of its own to look it up.
_IN_EACH_FILE = ("id", "predicted", "score")


def _as_given(schema: Schema) -> Schema:
    """What the user said stands: no later rule guesses a role that is given here."""
    everywhere = [column for columns in schema.files for column in columns]
    for name, role in ROLES.items():
        if name not in _IN_EACH_FILE and getattr(schema.plan, name) is not None:
            among = everywhere if role.in_any_file else schema.files[0]
            columns = [find(among, title, name) for title in schema.plan.columns(name)]
            schema = schema.giving(name, list(dict.fromkeys(columns)), msg("as set"))
    return schema


RULES: tuple[Callable[[Schema], Schema], ...] = (
    find_ids,
    _as_given,
    find_actual,
    find_models,
    set_scores,
    check_classification,
    check_group,
    find_count,
)


def infer(files: Files, plan: ImportPlan) -> Schema:
    """The role of each column. A refusal offers the guesses that came before it."""
    schema = Schema(files=files, plan=plan)
    for rule in RULES:
        with offering(choices_of(plan, schema.guesses)):
            schema = rule(schema)
    return schema
