"""The rules that give columns their roles, in the order that they are asked."""

from collections.abc import Callable
from dataclasses import replace

from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.roles import ROLES
from confusion_gui.data.infer.actual import find_actual
from confusion_gui.data.infer.cluster import find_cluster
from confusion_gui.data.infer.conditions import parse_condition
from confusion_gui.data.infer.count import find_count
from confusion_gui.data.infer.group import find_bands
from confusion_gui.data.infer.id import check_one_truth, find_ids
from confusion_gui.data.infer.lookup import find
from confusion_gui.data.infer.models import find_models
from confusion_gui.data.infer.one_hot import merge_one_hot
from confusion_gui.data.infer.profile import Files
from confusion_gui.data.infer.regression import check_classification
from confusion_gui.data.infer.runs import find_runs
from confusion_gui.data.infer.schema import AS_SET, Schema
from confusion_gui.data.infer.score_kinds import set_scores
from confusion_gui.data.infer.split import find_split
from confusion_gui.data.infer.targets import find_topic
from confusion_gui.data.infer.tasks import find_tasks
from confusion_gui.data.infer.weight import find_weight
from confusion_gui.data.labels.classes import quoted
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
            schema = schema.giving(name, list(dict.fromkeys(columns)), AS_SET)
    conditions = (parse_condition(text, everywhere) for text in schema.plan.columns("where") if text.strip())
    schema = replace(schema, conditions=tuple(conditions))
    text = msg("Only the rows with {conditions} are reported.", conditions=quoted(schema.plan.columns("where")))
    return schema.stating("filter", text, "where") if schema.conditions else schema


RULES: tuple[Callable[[Schema], Schema], ...] = (
    find_topic,
    merge_one_hot,
    find_ids,
    _as_given,
    find_bands,
    find_split,
    find_actual,
    find_models,
    check_one_truth,
    set_scores,
    check_classification,
    find_count,
    find_weight,
    find_runs,
    find_tasks,
    find_cluster,
)


def infer(files: Files, plan: ImportPlan) -> Schema:
    """The role of each column, or else the columns that are wanted whole first.

    A refusal offers the guesses that came before it.
    """
    schema = Schema(files=files, plan=plan)
    for rule in RULES:
        with offering(choices_of(plan, schema.guesses)):
            schema = rule(schema)
        if schema.wanted:
            break
    return schema
