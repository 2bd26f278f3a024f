"""What `evaluate` returns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import wraps
from os import PathLike
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from confusion_gui.api.labels import index_of
from confusion_gui.api.metric import Metric, metric_of
from confusion_gui.api.setup_keywords import as_path, naming_keywords
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.calibration import Calibration, calibration_of, why_no_calibration
from confusion_gui.core.counts import Counts
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard
from confusion_gui.present import provenance
from confusion_gui.present.figures import FIGURES, heatmap_of
from confusion_gui.present.focus import Focus
from confusion_gui.present.translation import show
from confusion_gui.present.wording import worded

if TYPE_CHECKING:
    from subprocess import Popen

    import pandas as pd
    from matplotlib.axes import Axes

    from confusion_gui.present.weak_spots import WeakSpot

Own = TypeVar("Own", bound="Measures")
Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")

_CURVES = ("roc", "precision-recall", "compare-roc", "compare-precision-recall", "calibration", "net-benefit")
# The keys of the JSON that no threshold changes.
_WITHOUT_COUNTS = {
    *("schema", "version", "scope", "positive", "negative", "options", "score", "metrics", "name", "model", "models"),
    *("groups", "comparison", "first", "second", "paired", "shared_cases", "delong_p", "auc_difference"),
    *("across_models", "across_groups", "no_calibration"),
}


class NoSuchMeasure(Refusal, KeyError):
    __str__ = BaseException.__str__  # KeyError's would quote it


def _needs_threshold(scores: str) -> Message:
    return msg(
        '{name} is not a probability, so the counts need a cut: give threshold, or a target such as "youden".',
        name=scores,
    )


def _in_own_wording(
    method: Callable[Concatenate[Own, Arguments], Value],
) -> Callable[Concatenate[Own, Arguments], Value]:
    """Results with different wordings may be in use side by side."""

    @wraps(method)
    def in_wording(self: Own, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
        with worded(self._card.options.wording):
            return method(self, *arguments, **keywords)

    return in_wording


class Measures:
    """The measures of one model, group or class, by id."""

    def __init__(self, card: Scorecard, uncut: str | None = None) -> None:
        self._card = card
        self._uncut = uncut  # scores that have no threshold, and so leave only the measures of ranking

    @_in_own_wording
    def __getitem__(self, measure_id: str) -> Metric:
        if measure_id not in self:
            raise NoSuchMeasure(self._why_absent(measure_id))
        return metric_of(self._card[measure_id])

    def __contains__(self, measure_id: object) -> bool:
        card = self._card
        return measure_id in card and (not self._uncut or card.measures[str(measure_id)].needs_scores)

    def __iter__(self) -> Iterator[str]:
        return filter(self.__contains__, self._card)

    @_in_own_wording
    def __repr__(self) -> str:
        return "\n".join(repr(self[each]) for each in self._leading)

    def keys(self) -> list[str]:
        return list(self)

    def items(self) -> list[tuple[str, Metric]]:
        return [(each, self[each]) for each in self]

    @property
    def counts(self) -> Counts:
        """The four counts, which are of rows even where the measures are weighted."""
        self._require_counts()
        with naming_keywords():
            return self._card.counts

    @property
    def _leading(self) -> list[str]:
        card = self._card
        ranking = (each for each in card.apart_from_calibration if card.measures[each].needs_scores)
        return [each for each in (*card.headline, *ranking) if each in self]

    def _require_counts(self) -> None:
        if self._uncut:
            raise Refusal(_needs_threshold(self._uncut))

    def _why_absent(self, measure_id: str) -> Message:
        card, measure = self._card, self._card.measures.get(measure_id)
        if self._uncut and measure_id in card:
            return _needs_threshold(self._uncut)
        if measure and measure.needs_probabilities and card.scores:
            return why_no_calibration(card)
        if measure:
            needed = "y_score" if measure.needs_scores else "order" if measure.needs_order else "prevalence"
            return msg("{measure} needs {argument}.", measure=measure_id, argument=needed)
        if isinstance(card, MatrixScorecard) and measure_id in MEASURES:
            message = msg("{measure} is about one class of the {count}. Give pos_label, or ask for one of {choices}.")
            return message.bind(measure=measure_id, count=len(card.labels), choices=tuple(self))
        choices = tuple(get_close_matches(str(measure_id), list(self), cutoff=0.7) or self)
        return msg(
            "There is no measure {measure} here. Ask for one of {choices}.", measure=repr(measure_id), choices=choices
        )


class Result(Measures):
    """A classifier's measures by id, as in result["recall"], with its verdict, charts and reports.

    With several models it is about the first, and `models` has each of them.
    """

    def __init__(self, analysis: Analysis, *, uncut: str | None = None, measure: str | None = None) -> None:
        super().__init__(analysis.scorecard, uncut)
        self.analysis = analysis
        if measure is not None and measure not in self:
            raise NoSuchMeasure(self._why_absent(measure))
        self._measure = measure

    @property
    def _focus(self) -> Focus:
        return Focus(measure=self._measure or self._card.headline[0])

    @_in_own_wording
    def __repr__(self) -> str:
        from confusion_gui.present.paired_tests import conclusion
        from confusion_gui.present.report.probabilities import calibration_warning

        analysis, subject = self.analysis, " · ".join(provenance.subject_texts(self.analysis.document))
        if self._uncut:
            return "\n".join([subject, super().__repr__(), show(_needs_threshold(self._uncut))])
        notes = (
            *provenance.context_texts(analysis)[len(provenance.subject_texts(analysis.document)) :],
            conclusion(analysis.comparison) if analysis.comparison else "",
            *self._weak_spot_lines(),
        )
        verdict = f"{self.verdict} {calibration_warning(analysis)}".rstrip()
        return "\n".join(filter(None, [subject, verdict, super().__repr__(), *notes]))

    def _weak_spot_lines(self) -> list[str]:
        if (found := self.analysis.weak_spots) is None:
            return []
        from confusion_gui.present.weak_spots import conclusion

        return [conclusion(found), *(spot.text for spot in self.weak_spots)]

    @_in_own_wording
    def _repr_html_(self) -> str:
        from confusion_gui.api.notebook import notebook_html

        return notebook_html(self.analysis, self._leading, _needs_threshold(self._uncut) if self._uncut else None)

    @property
    @_in_own_wording
    def verdict(self) -> str:
        """The gravest finding, or else how the model compares with always giving one answer."""
        self._require_counts()
        verdict = self.analysis.verdict
        return show(msg("{headline}. {detail}", headline=verdict.headline, detail=verdict.detail))

    @property
    def threshold(self) -> float | None:
        """The threshold in force, which a target finds; None while predicted labels decide."""
        self._require_counts()
        threshold = self.analysis.document.threshold
        return None if threshold is None else threshold.value

    @property
    @_in_own_wording
    def models(self) -> dict[str, Result]:
        """Each model's result, by name."""
        document = self.analysis.document
        return {
            show(model.name): Result(Analysis(document.with_model(index)), uncut=self._uncut)
            for index, model in enumerate(document.cases.models)
        }

    @property
    def groups(self) -> dict[str, Measures]:
        """Each group's measures, by name."""
        return {show(card.name): Measures(card, self._uncut) for card in self.analysis.groups}

    @property
    def classes(self) -> dict[str, Measures]:
        """With more than two classes, the measures of each against the rest, by name."""
        classes = self.analysis.classes
        return {show(card.name): Measures(card) for card in (classes.scorecards if classes else ())}

    @property
    @_in_own_wording
    def calibration(self) -> str:
        """Whether the probabilities can be trusted, in words. The figures are measures, such as result["brier"]."""
        return show(self._calibration.sentence)

    @property
    def calibration_curve(self) -> list[dict[str, float]]:
        """The steps of the isotonic curve: each one's `lowest` and `highest` probability, `cases` and `observed`."""
        from confusion_gui.export.probabilities import calibration_curve

        return calibration_curve(self._calibration.probabilities)

    @property
    def net_benefit(self) -> list[dict[str, float]]:
        """The decision curve: for each `threshold` from 0.01 to 0.99, that of the `model` and of `treat_all`."""
        from confusion_gui.export.probabilities import net_benefit_rows

        return net_benefit_rows(self._calibration.probabilities)

    @property
    def cutoffs(self) -> list[dict[str, float | None]]:
        """For each round `threshold`, the four cells, `recall`, `specificity`, `precision` and `npv`."""
        from confusion_gui.export.probabilities import cutoff_rows

        with naming_keywords():
            self.analysis.document.require_positive()
        if self._card.scores is None:
            raise Refusal(msg("{measure} needs {argument}.", measure="cutoffs", argument="y_score"))
        return cutoff_rows(self.analysis.document)

    @property
    def _calibration(self) -> Calibration:
        with naming_keywords():
            self.analysis.document.require_positive()
        if (calibration := calibration_of(self._card)) is None:
            raise Refusal(why_no_calibration(self._card))
        return calibration

    @_in_own_wording
    def unmet(self, *requirements: str) -> list[str]:
        """A sentence for each requirement, such as "recall.low>=85%", that fails, as with the command's --require."""
        from confusion_gui.core.requirements import LEFT_OUT, parse_requirement
        from confusion_gui.present.requirements import unmet_texts

        parsed = [parse_requirement(str(text)) for text in requirements]
        for each in parsed:
            if each.subject not in (LEFT_OUT, *self):
                raise NoSuchMeasure(self._why_absent(each.subject))
        return unmet_texts(parsed, self.analysis)

    @property
    @_in_own_wording
    def weak_spots(self) -> list[WeakSpot]:
        """Where the model errs more than chance would explain, the worst first. They must have been asked for."""
        from confusion_gui.present.weak_spots import described

        if self.analysis.weak_spots is None:
            raise Refusal(msg("No search was made. Give evaluate its features, or evaluate_file weak_spots=True."))
        return described(self.analysis.weak_spots)

    @_in_own_wording
    def to_dict(self) -> dict[str, Any]:
        """What the command prints as JSON."""
        import json

        from confusion_gui.export.record import record

        data: dict[str, Any] = json.loads(json.dumps(record(self.analysis, self._focus)))
        return self._without_counts(data) if self._uncut else data

    def _without_counts(self, data: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in data.items() if key in _WITHOUT_COUNTS}
        for key, value in kept.items():
            if key in ("metrics", "across_models", "across_groups"):
                kept[key] = {each: entry for each, entry in value.items() if MEASURES[each].needs_scores}
            elif key == "comparison":
                kept[key] = self._without_counts(value)
            elif key in ("models", "groups"):
                kept[key] = list(map(self._without_counts, value))
        return kept

    @_in_own_wording
    def to_frame(self, by: str | None = None) -> pd.DataFrame:
        """A pandas table with a row for each measure; by "model", "group" or "class", for each measure of each."""
        import pandas as pd

        from confusion_gui.frames import estimates_frame

        def frame(measures: Measures) -> pd.DataFrame:
            return estimates_frame(measures._card[each] for each in measures)

        if by is None:
            return frame(self)
        choices: dict[str, Mapping[str, Measures]] = {"model": self.models, "group": self.groups, "class": self.classes}
        index_of("by", by, [name for name, parts in choices.items() if parts])
        return pd.concat({name: frame(part) for name, part in choices[by].items()}, names=[by, "measure"])

    @_in_own_wording
    def plot(self, /, kind: str = "heatmap", ax: Axes | None = None, *, label: str | None = None, **style: Any) -> Axes:
        """Draw a chart, such as "heatmap", "roc", "calibration" or "net-benefit", on these axes or on new ones.

        `label` names a curve in the legend, and `style` is passed to its line.
        """
        from confusion_gui.api.plots import plot

        return plot(
            self._chart(kind, _CURVES), self.analysis, self._focus, ax, label, style, with_counts=not self._uncut
        )

    def save(self, path: str | PathLike[str], kind: str | None = None, *, brief: bool = False, title: str = "") -> None:
        """Write the report that the extension names, such as .html or .json; or a chart, as .png, .svg or .pdf.

        A report may have a `title`, and with `brief` is the one-page one.
        """
        from confusion_gui.export import FORMATS, IMAGE_TYPES, chart_bytes, render
        from confusion_gui.export.files import write_file
        from confusion_gui.export.formats import format_for

        self._require_counts()
        target = as_path(path)
        extension = target.suffix.lower()
        # A PDF could be taken for the report, which only the window writes.
        if extension[1:] in IMAGE_TYPES and (kind or extension != ".pdf"):
            if brief or title:
                raise Refusal(msg("{name} applies only to a report.", name="brief" if brief else "title"))
            content: bytes | str = chart_bytes(
                self._chart(kind or "heatmap"), self.analysis, self._focus, extension[1:]
            )
        elif (format_id := format_for(extension)) and not kind:
            content = render(format_id, self.analysis, replace(self._focus, is_brief=brief, title=title))
        else:
            message = msg(
                "path must end in {extensions} for a report, or in .png, .svg or .pdf for a chart, whose kind is the "
                "second argument. PDF reports are saved from the window."
            )
            raise Refusal(message.bind(extensions=tuple(each.extensions[0] for each in FORMATS.values())))
        write_file(target, content, analysed=self.analysis.document)

    def show(self) -> Popen[bytes]:
        """Open the window on this result, and return its process at once."""
        from confusion_gui.api.window import open_window

        return open_window(self.analysis.document)

    def _chart(self, kind: str, without_counts: tuple[str, ...] = ()) -> str:
        if kind not in without_counts:
            self._require_counts()
        if kind in ("calibration", "net-benefit"):
            _ = self._calibration
        kinds = [each for each, figure in FIGURES.items() if each == "heatmap" or figure.applies(self.analysis)]
        index_of("kind", kind, kinds)
        return heatmap_of(self.analysis) if kind == "heatmap" else kind
