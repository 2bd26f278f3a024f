"""What `--rate` asks for: the tables behind published rates, what a result means, or a sample size."""

from argparse import Namespace
from dataclasses import replace

from confusion_gui.cli import flags
from confusion_gui.cli.errors import blamed_on
from confusion_gui.cli.outputs import format_of, send
from confusion_gui.core.cases import ClassNames
from confusion_gui.core.document import Document
from confusion_gui.core.leaflet import Leaflet
from confusion_gui.core.message import msg
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.sample_size import PLANNED_IDS, sample_size
from confusion_gui.export.from_rates import Answer, render_answers
from confusion_gui.present.provenance import flag_for

_FOR_ANSWERS = {
    "format",
    "output",
    "wording",
    "level",
    "prevalence",
    "title",
    *(flag.setting for flag in (*flags.RATES, *flags.GENERAL)),
}


def from_rates(namespace: Namespace, names: ClassNames, options: Options) -> Document | tuple[Answer, ...]:
    """The one table that fits, or else answers that stand in place of a report."""
    rates = namespace.rate or ()
    values = {rate.measure_id: rate.value for rate in rates}
    if len(values) < len(rates):
        raise Refusal(msg("Give each rate once."))
    if namespace.cases and namespace.margin:
        raise Refusal(msg("Give either --cases, to find a table, or --margin, to plan a sample."))
    if namespace.cases:
        from confusion_gui.arrays.table_search import find_tables

        tables = find_tables(namespace.cases, rates)
        if tables.only:
            return tables.document(names)
        if options.prevalence is None:
            return (tables,)
        if not set(PLANNED_IDS) <= set(values):
            raise Refusal(msg("Several tables fit, so --prevalence needs the rates recall= and specificity=."))
        return tables, Leaflet(values["recall"], values["specificity"], options)
    if "prevalence" in values:
        with blamed_on("--rate"):
            if options.prevalence is not None:
                raise Refusal(msg("Give each rate once."))
            options = replace(options, prevalence=values.pop("prevalence"))
    if namespace.margin:
        return (sample_size(values, namespace.margin, options),)
    if set(values) != set(PLANNED_IDS) or options.prevalence is None:
        raise Refusal(
            msg(
                "These rates are too few to settle anything. Add --cases to find their table; or give just "
                "recall=, specificity= and --prevalence, for what a result means."
            )
        )
    return (Leaflet(values["recall"], values["specificity"], options),)


def write_answers(answers: tuple[Answer, ...], namespace: Namespace) -> None:
    for setting, value in vars(namespace).items():
        if setting not in _FOR_ANSWERS and value not in (None, []):
            with blamed_on(flag_for(setting)):
                raise Refusal(msg("It needs counts, and these rates do not give a single table."))
    format_id = format_of(namespace)
    send(render_answers(format_id, answers, namespace.title), format_id, namespace.output)
