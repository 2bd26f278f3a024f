"""Every flag: its name, how its value is read, and its line of help."""

from collections.abc import Callable, Collection
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from confusion_gui.core.counts import Cell
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.measures import MEASURE_IDS
from confusion_gui.core.message import Message, msg
from confusion_gui.core.options import Family, Options, Wording
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.core.plan import Axis
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.scores import Kind
from confusion_gui.core.tally import NoAnswerRule
from confusion_gui.core.typed import TARGET_FORMS, parse_count, parse_number, parse_share, parse_target
from confusion_gui.export import FORMATS, IMAGE_TYPES
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.language import Digits
from confusion_gui.present.matrix import SHADINGS
from confusion_gui.present.provenance import flag_for

if TYPE_CHECKING:  # typed counts start without it
    from confusion_gui.core.published import Rate

LEFT_OUT = "left-out"
_RATE_NAMES = {"sensitivity": "recall", "ppv": "precision"}


class Flag(NamedTuple):
    name: str
    value: str | None  # what help calls its value; None for a switch
    help: Message
    read: Callable[[str], Any] = str
    repeats: bool = False
    short: str | None = None

    @property
    def setting(self) -> str:
        return self.name.removeprefix("--").replace("-", "_")


class ChartFile(NamedTuple):
    figure_id: str
    image_type: str
    path: Path


def choose(text: str, choices: Collection[str]) -> str:
    if text.lower() not in choices:
        raise Refusal(msg("Choose one of: {choices}.", choices=tuple(choices)))
    return text.lower()


def _choice(name: str, value: str, text: Message, choices: Collection[str]) -> Flag:
    described = msg("{subject}: {detail}", subject=text, detail=tuple(choices))
    return Flag(name, value, described, lambda typed: choose(typed, choices))


def _name(text: str) -> str:
    return text.encode(errors="replace").decode()  # Python keeps an argument's stray bytes, which no font can draw


def _option(name: str, read: Callable[[str], Any]) -> Callable[[str], Any]:
    """Checks the range at once, so that the message can name the flag."""
    return lambda text: getattr(Options(**{name: read(text)}), name)


def _requirement(text: str) -> Any:
    from confusion_gui.core.requirements import parse_requirement

    return parse_requirement(text)


def _chart(text: str) -> ChartFile:
    kind, equals, name = text.partition("=")
    if not equals or not kind.replace("-", "").isalnum():
        kind, name = "heatmap", text
    path = Path(name).expanduser()  # the shell leaves a ~ that follows =
    image_type = path.suffix.lower().removeprefix(".")
    if image_type not in IMAGE_TYPES:
        raise Refusal(msg("The name must end in one of: {choices}.", choices=tuple(f".{each}" for each in IMAGE_TYPES)))
    return ChartFile(choose(kind, FIGURES), image_type, path)


def _rate(text: str) -> "Rate":
    from confusion_gui.core.published import RATE_IDS, parse_rate

    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise Refusal(msg("Write a measure and its value, as in recall=89.2%."))
    return parse_rate(choose(_RATE_NAMES.get(name.lower(), name), RATE_IDS), value)


def _cases(text: str) -> int:
    from confusion_gui.core.published import parse_cases

    return parse_cases(text)


def _margin(text: str) -> Fraction:
    from confusion_gui.core.sample_size import checked_margin

    return checked_margin(parse_share(text))


COUNTS = (
    *(Flag(flag_for(cell), "N", OUTCOMES[cell].name, parse_count) for cell in Cell),
    Flag("--positive", "LABEL", msg("The positive class; with counts, its name"), _name),
    Flag("--negative", "NAME", msg("With counts, the name of the negative class"), _name),
    _choice("--example", "ID", msg("A worked example"), EXAMPLES),
)
RATES = (
    Flag("--rate", "ID=VALUE", msg("A rate as it was printed, such as recall=89.2%; repeat it"), _rate, repeats=True),
    Flag("--cases", "N", msg("Find the tables of this many cases that fit the rates"), _cases),
    Flag("--margin", "H", msg("With --prevalence, plan a sample whose interval is the rate ± this"), _margin),
)
READING = (
    *(Flag(flag_for(name), "COL", role.help, repeats=role.several) for name, role in ROLES.items()),
    Flag("--sheet", "NAME", msg("The sheet of a workbook")),
    Flag("--encoding", "NAME", msg("The encoding of a text file")),
    Flag("--where", "COL=VALUE", msg("Keep only these rows; also != < <= > >=. Repeat it for several"), repeats=True),
    Flag("--bands", "COL=40,65", msg("Group a column of numbers at these cuts"), repeats=True),
    Flag("--score-for", "[COL=]LABEL", msg("The class that a high score means; repeat it for each"), repeats=True),
    Flag(
        "--score-kind",
        "[COL=]KIND",
        msg("{subject}: {detail}", subject=msg("What a score is; repeat it for each"), detail=get_args(Kind)),
        repeats=True,
    ),
    Flag("--order", "A,B,C", msg("All the classes, lowest first. Classes with an order get weighted kappa")),
    Flag("--classes", "LABEL", msg("A class to keep though no row has it; repeat it for several"), repeats=True),
    _choice("--rows-are", "AXIS", msg("What the rows of a matrix are"), get_args(Axis)),
    Flag("--by-row-order", None, msg("Pair two files that have no id, row by row")),
    Flag("--keep-order", None, msg("The first file holds the truth, whatever the files are called")),
    Flag("--keep-spellings", None, msg("Keep different spellings of a label apart")),
)
ANALYSIS = (
    Flag("--threshold", "X", msg("Predict a score’s class from this score up"), lambda x: float(parse_number(x))),
    Flag("--target", "GOAL", msg("Find the threshold for: {choices}", choices=TARGET_FORMS), parse_target),
    _choice("--no-answer", "AS", msg("How a prediction such as “indeterminate” counts"), get_args(NoAnswerRule)),
    Flag("--model", "NAME", msg("The model to show, by name or by number from 1")),
    Flag("--versus", "NAME", msg("The model to test it against")),
    _choice("--measure", "ID", msg("The measure to work, outline and show for each group"), MEASURE_IDS),
    Flag("--prevalence", "P", msg("Give the predictive values at this prevalence"), _option("prevalence", parse_share)),
    Flag("--beta", "B", msg("The weight of recall in F-beta (2 by default)"), _option("beta", parse_number)),
    Flag("--level", "L", msg("The confidence level (95% by default)"), _option("level", parse_share)),
    _choice("--intervals", "FAMILY", msg("The interval methods"), get_args(Family)),
    _choice("--wording", "W", msg("The names of the measures and of the two sides"), get_args(Wording)),
    _choice("--shade", "BY", msg("What shades the heatmap"), SHADINGS),
)
OUTPUT = (
    Flag("--weak-spots", None, msg("Search the other columns for where --measure, or else accuracy, is worse")),
    _choice("--format", "F", msg("The format, where the output file’s name does not say"), FORMATS),
    Flag("--output", "FILE", msg("Write to this file"), Path, short="-o"),
    Flag(
        "--chart",
        "[KIND=]FILE",
        msg("Save a chart as PNG, SVG or PDF; repeat it for several. Kinds: {choices}", choices=tuple(FIGURES)),
        _chart,
        repeats=True,
    ),
    Flag("--brief", None, msg("Write the one-page report, with a paragraph and a table for a paper")),
    Flag("--title", "TEXT", msg("The report’s title"), _name),
    Flag("--save-counts", "FILE", msg("Save the counts as a CSV file that opens again"), Path),
    Flag("--save-analysis", "FILE", msg("Save the files’ names and every choice, to open again as the input"), Path),
    _choice("--cell", "CELL", msg("List these rows in place of the report"), (*map(str, Cell), LEFT_OUT)),
    Flag(
        "--require",
        "LIMIT",
        msg("Exit with 1 unless this holds, as in 'recall>=90%' or 'recall.low>=0.85'; repeat it for several"),
        _requirement,
        repeats=True,
    ),
)
PRACTICE = (
    Flag("--worksheet", "N", msg("Write this many practice problems, with a worked key, in place of a report")),
    Flag("--seed", "S", msg("The same seed gives the same problems (a new one by default)")),
)
GENERAL = (
    Flag("--lang", "CODE", msg("The language, such as en or bn")),
    _choice("--digits", "KIND", msg("The digits, in a language that has its own"), get_args(Digits)),
    Flag("--version", None, msg("Show the version")),
    Flag("--help", None, msg("Show this help"), short="-h"),
)
