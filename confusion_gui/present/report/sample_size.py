"""A sample size in words, with its working."""

import math
from collections.abc import Iterator

from confusion_gui.core import sample_size
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Share, msg
from confusion_gui.core.sample_size import Need, SampleSize
from confusion_gui.present import numbers
from confusion_gui.present.estimates import level_text
from confusion_gui.present.explanation import Equation, equation
from confusion_gui.present.notation import Token
from confusion_gui.present.report.blocks import Block, Callout, Formula, Paragraph, Subheading
from confusion_gui.present.translation import tr

_CLASSES = {"recall": msg("{cases} positive cases"), "specificity": msg("{cases} negative cases")}


def blocks(size: SampleSize) -> Iterator[Block]:
    detail = tr(
        "A Wilson {interval} of ±{margin} needs {classes}. At a prevalence of {prevalence}, expect them among this "
        "many. Buderer’s formula, which is for Wald’s interval, gives {buderer}.",
        prevalence=Share(size.options.prevalence or 0, in_full=True),
        classes=tuple(_CLASSES[each].bind(cases=need.of_class) for each, need in size.needs.items()),
        interval=level_text(size.options.level),
        margin=Share(size.margin, in_full=True),
        buderer=size.buderer,
    )
    yield Callout(tr("{cases} cases in all", cases=size.wilson), detail)
    caveat = tr("About half of such studies end with a wider interval, and more if some cases are lost.")
    yield Paragraph(caveat, is_aside=True)
    for measure_id, need in size.needs.items():
        rate = Share(need.rate, in_full=True)
        yield Subheading(
            tr("{measure} of {rate}: {cases} cases", measure=MEASURES[measure_id].name, rate=rate, cases=need.wilson)
        )
        yield from _working(need)
    key = tr(
        "p is the rate, h the margin, and z the normal quantile. Share is that of the class. Cases are rounded up."
    )
    yield Paragraph(key, is_aside=True)


def _working(need: Need) -> Iterator[Formula]:
    lines = (
        (msg("Cases of the class"), sample_size.WILSON),
        (msg("Cases in all"), sample_size.TOTAL),
        (msg("By Buderer"), sample_size.BUDERER),
    )
    yield Formula(equation(sample_size.SPREAD.name, sample_size.SPREAD.formula, need.inputs, is_share=False))
    for name, formula in lines:
        cases, steps = formula.exact(need.inputs), equation(name, formula, need.inputs, is_share=False).steps
        unrounded = "" if cases.denominator == 1 else f"{numbers.decimal(cases, len(str(int(cases))) + 2)} → "
        yield Formula(Equation((*steps[:-1], Token(unrounded + numbers.count(math.ceil(cases)), "result"))))
