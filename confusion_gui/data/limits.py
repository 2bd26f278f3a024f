"""How much a file may hold."""

from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal

MAX_CLASSES = 1_000
MAX_GROUPS = 1_000
MAX_MODELS = 1_000
MAX_COLUMNS = 100_000
MAX_LINE_BYTES = 16 * 2**20
MAX_EMPTY_LINES = 5_000_000  # in a row; a spreadsheet may save a million
MAX_SPELLINGS = 4 * MAX_CLASSES  # different texts in one column, before they are merged into classes
MAX_SHEET_CELLS = 50_000_000  # a sheet is held whole, empty cells included
MAX_SPARSE_CELLS = 4_000_000  # of a sheet in which fewer than one cell in `SPARSEST_SHEET` is written
SPARSEST_SHEET = 100
MAX_UNPACKED_BYTES = 2**30  # of a zip, or of a file that cannot be read piece by piece


def too_many_classes() -> Message:
    return msg("There are more than {limit} classes. Check that the columns hold labels.", limit=MAX_CLASSES)


def too_many_groups() -> Message:
    return msg("There are more than {limit} groups. Choose a column with fewer values.", limit=MAX_GROUPS)


def too_large() -> Refusal:
    return Refusal(msg("The file is too large to fit in memory. Save only the columns you need, as CSV or Parquet."))


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal(msg("The file has more than {limit} columns. Save only those you need.", limit=MAX_COLUMNS))
