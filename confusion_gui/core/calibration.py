"""What the cases show about a model's probabilities, in plain sentences."""

import math
from dataclasses import dataclass
from functools import cached_property

from confusion_gui.core.message import Message, PValue, Share, msg, msg_n
from confusion_gui.core.probabilities import Probabilities, Stretch
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Kind

_READ_AS: dict[Kind, Message] = {
    "percent": msg("“{score}” is read as a probability in percent. If it is a measurement, set its kind to marker."),
    "logit": msg("“{score}” is read as the log odds of a probability."),
    "log-probability": msg("“{score}” is read as the natural logarithm of a probability."),
}


def calibration_of(card: Scorecard) -> "Calibration | None":
    return Calibration(card, card.probabilities) if card.probabilities else None


def why_no_calibration(card: Scorecard) -> Message:
    """Why a scorecard has no probabilities, and so neither calibration nor net benefit."""
    if card.scores is None:
        return msg("Calibration and net benefit need a probability for each case.")
    if card.scores.kind == "marker":
        text = msg("“{score}” is a marker and not a probability, so it has no calibration and no net benefit.")
    else:
        text = msg("Some of “{score}” lies outside a probability’s range, so it has no calibration and no net benefit.")
    return text.bind(score=card.scores.name)


@dataclass(frozen=True, eq=False)
class Calibration:
    card: Scorecard
    probabilities: Probabilities

    @cached_property
    def why_untested(self) -> Message | None:
        """Why there is no joint test, as a phrase."""
        slope = self.card["calibration_slope"]
        return slope.reason or slope.why_no_interval

    @property
    def p(self) -> float | None:
        """The likelihood-ratio test of an intercept of 0 and a slope of 1 together, on two degrees of freedom."""
        fit = None if self.why_untested else self.probabilities.recalibration
        return None if fit is None else math.exp(-fit.deviance / 2)

    @property
    def is_miscalibrated(self) -> bool:
        """At half the error rate, since with few cases the test rejects more often than it should."""
        return self.p is not None and self.p < self.card.options.tail

    @property
    def is_warning(self) -> bool:
        return self.is_miscalibrated or self.probabilities.sums.sure_mistakes > 0

    @property
    def headline(self) -> Message:
        if self.why_untested and self.probabilities.sums.sure_mistakes:
            text = msg(
                "Some probabilities of 0 or 1 proved wrong, and calibration is not tested: {reason}",
                reason=self.why_untested,
            )
        elif self.why_untested:
            text = msg("Calibration is not tested: {reason}", reason=self.why_untested)
        elif not self.is_miscalibrated:
            text = msg("These cases do not show that the probabilities are miscalibrated")
            if self.probabilities.sums.sure_mistakes:
                text = msg("Some probabilities of 0 or 1 proved wrong; the rest are not shown to be miscalibrated")
        elif faults := self._faults():
            text = msg("The probabilities are miscalibrated: {faults}", faults=faults)
        else:
            text = msg("The probabilities are miscalibrated")
        return self.card.phrase.about_subject(text)

    def _faults(self) -> tuple[Message, ...]:
        """The ways in which they are off, each only where its interval shows it."""
        slope, ratio = self.card["calibration_slope"], self.card["observed_expected"]
        shown = (
            (slope.high is not None and slope.high < 0, msg("they run the wrong way")),
            (slope.high is not None and 0 <= slope.high < 1, msg("too extreme")),
            (slope.low is not None and slope.low > 1, msg("too cautious")),
            (ratio.high is not None and ratio.high < 1, msg("too high on the whole")),
            (ratio.low is not None and ratio.low > 1, msg("too low on the whole")),
        )
        return tuple(fault for is_shown, fault in shown if is_shown)

    @property
    def example(self) -> Message | None:
        """One tenth of the scale: where they are miscalibrated, the plainest case of it, and else the best filled."""
        fit = self.probabilities.recalibration if self.is_miscalibrated else None

        def telling(tenth: tuple[Stretch, float]) -> float:
            stretch, mean = tenth
            if fit and 0 < mean < 1:  # the gap that is seen times that of the fit, so that it bears the headline out
                fitted = (1 + math.tanh((fit.at_even_odds + fit.slope.value * math.log(mean / (1 - mean))) / 2)) / 2
                return stretch.cases * (stretch.observed - mean) * (fitted - mean)
            return stretch.cases * mean * (1 - mean)

        if not self.probabilities.tenths:
            return None
        stretch, mean = max(self.probabilities.tenths, key=telling)
        text = msg_n(
            "Of {n} case given {lowest} to {highest} ({mean} on average), {observed} were “{positive}”.",
            "Of {n} cases given {lowest} to {highest} ({mean} on average), {observed} were “{positive}”.",
            round(stretch.cases),
        )
        if self.card.counts.is_weighted:
            text = msg(
                "By weight, of cases given {lowest} to {highest} ({mean} on average), {observed} were “{positive}”."
            )
        return self.card.phrase(text).bind(
            lowest=Share(stretch.lowest, in_full=True),
            highest=Share(stretch.highest, in_full=True),
            mean=Share(mean),
            observed=Share(stretch.observed),
        )

    @property
    def sentence(self) -> Message:
        return msg("{headline}. {detail}", headline=self.headline, detail=self.example or "")

    @property
    def notes(self) -> tuple[Message, ...]:
        """The test, and whatever else the figures rest on."""
        sums, scores, notes = self.probabilities.sums, self.card.scores, []
        assert scores is not None
        if self.p is not None:
            text = msg("Joint test of intercept 0 and slope 1: {p} (a fault is claimed where p < {limit}).")
            notes.append(text.bind(p=PValue(self.p), limit=float(f"{self.card.options.tail:.12g}")))
        if sums.sure and self.card.counts.is_weighted:
            notes.append(msg("The intercept and slope leave out the cases with a probability of 0 or 1."))
        elif sums.sure:
            text = msg_n(
                "The intercept and slope leave out {n} case with a probability of 0 or 1 ({wrong} proved wrong).",
                "The intercept and slope leave out {n} cases with a probability of 0 or 1 ({wrong} proved wrong).",
                round(sums.sure),
            )
            notes.append(text.bind(wrong=round(sums.sure_mistakes)))
        if scores.kind in _READ_AS:
            notes.append(_READ_AS[scores.kind].bind(score=scores.name))
        if self.card.mirrored:
            text = msg("The probability of “{positive}” is what remains of that of “{negative}”.")
            notes.append(self.card.phrase(text))
        if self.card.options.prevalence is not None:
            notes.append(msg("Calibration and net benefit are at these cases’ own prevalence, not the one entered."))
        return tuple(notes)
