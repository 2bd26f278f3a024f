"""The paired tests of the model on show against a rival: what they come to, and a row for each."""

from PySide6.QtWidgets import QWidget

from confusion_gui.core.comparison import Comparison
from confusion_gui.present import paired_tests
from confusion_gui.present.tables import Table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.labels import ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import set_tip
from confusion_gui.ui.widgets.table import TableView
from confusion_gui.ui.widgets.table_model import CellLook

_LONGEST_NAME = 13  # ems


class PairedTests(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self.sentences: list[str] = []
        self._model = ElidedLabel(tone="muted")
        self._rival = Picker(
            tr("Tested against"), lambda rival: state.edit(state.document.with_rival(rival)), characters=11
        )
        self._conclusion, self.overlap = Label(bold=True, wrap=True), Label(tone="muted", size=0.92, wrap=True)
        self.methods = Label(tone="muted", size=0.92, wrap=True)
        self._table = TableView(tr("Paired tests"), most_rows=5)
        self._table.optional_columns = 2  # the tooltip and Copy have them
        self._table.setSelectionMode(TableView.SelectionMode.NoSelection)
        named = {"rival": self._rival, "conclusion": self._conclusion, "tests": self._table, "overlap": self.overlap}
        for name, widget in named.items():
            widget.setObjectName(f"compare_{name}")
        self.beside_rival = row(self._model, self._rival, None)
        parts = (self.beside_rival, self._conclusion, self._table, self.overlap, self.methods)
        self.setLayout(column(*parts, None, gap=4))

    @property
    def natural_width(self) -> int:
        return self._table.natural_width

    @property
    def names_width(self) -> int:
        return self._model.width() + self._rival.sizeHint().width() + 2 * self.beside_rival.spacing()

    @property
    def table_height(self) -> int:
        return self._table.sizeHint().height() if self.tables else 0

    @property
    def tables(self) -> list[Table]:
        return [self._table.table] if self._table.table.rows else []

    def refresh(self, comparison: Comparison) -> None:
        document, tests = comparison.document, list(comparison.tests.values())
        rivals = ((index, show(model.name)) for index, model in enumerate(document.cases.models))
        self._rival.offer((each for each in rivals if each[0] != document.model), document.rival)
        self._model.show_snug(tr("“{name}” against", name=comparison.first.name), _LONGEST_NAME)
        for widget in (self._model, self._rival, self._table):
            widget.setVisible(bool(tests))
        texts = [
            each(comparison) for each in (paired_tests.conclusion, paired_tests.overlap_text, paired_tests.tests_note)
        ]
        self.sentences = list(filter(None, texts))
        self._conclusion.setText(texts[0])
        self.overlap.setText(texts[1])
        self.methods.setText(texts[2])
        set_tip(self._conclusion, "\n".join(self.sentences[1:]))

        table = paired_tests.tests_table(comparison)

        def tip(line: int) -> str:
            return "\n".join((" · ".join(table.rows[line]), self.methods.text()))

        def look(line: int, place: int) -> CellLook:
            is_ahead, is_leader = tests[line].ahead is not None, place == 1
            return CellLook(is_bold=is_leader and is_ahead, is_muted=is_leader and not is_ahead, tip=lambda: tip(line))

        self._table.show_table(_narrowed(table), look)

    def keep_whole(self, is_whole: bool) -> None:
        """Have the table hold its full height, or let it scroll."""
        self._table.setMinimumHeight(self.table_height if is_whole else 0)


def _narrowed(table: Table) -> Table:
    """The table with who is ahead beside each measure, and "p" over its column rather than in each cell."""
    rows = [
        (name, ahead.removeprefix("“").removesuffix("”"), difference, limits, p.removeprefix("p ").removeprefix("= "))
        for name, difference, limits, p, ahead in table.rows
    ]
    name, difference, limits, _, ahead = table.headings
    return Table((name, ahead, difference, limits, "p"), rows, frozenset({2, 3, 4}))
