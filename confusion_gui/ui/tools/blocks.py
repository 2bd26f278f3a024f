"""A report's blocks as widgets, which are kept and refilled from one keystroke to the next."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from confusion_gui.present.report.blocks import Block, Callout, Formula, Paragraph, Subheading, Tabular
from confusion_gui.present.translation import tr
from confusion_gui.ui.widgets.formula import FormulaView
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column
from confusion_gui.ui.widgets.looks import set_look
from confusion_gui.ui.widgets.table import TableView


class _CalloutView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.detail = Label(size=1.15, bold=True, wrap=True), Label(wrap=True)
        self.headline.setObjectName("tool_headline")
        self.detail.setObjectName("tool_detail")
        self.setLayout(column(self.headline, self.detail, gap=2, margins=(12, 8)))


def _widget_for(block: Block) -> QWidget:
    match block:
        case Callout():
            return _CalloutView()
        case Tabular():
            return TableView(tr("Table"), most_rows=4)
        case Formula():
            return FormulaView(0.95)
    return Label(bold=isinstance(block, Subheading), tone="muted" if isinstance(block, Paragraph) else None, wrap=True)


def _fill(widget: QWidget, block: Block) -> None:
    match widget, block:
        case _CalloutView(), Callout(headline, detail, is_warning):
            set_look(widget, "kind", "warning" if is_warning else "note")
            widget.headline.setText(headline)
            widget.detail.say(detail)
        case TableView(), Tabular(table):
            widget.show_table(table)
            widget.setFixedHeight(widget.sizeHint().height())
        case FormulaView(), Formula(equation):
            widget.show_equations([equation])
        case Label(), Paragraph(text) | Subheading(text):
            widget.setText(text)


class BlocksView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: list[tuple[type, QWidget]] = []
        self._layout = column(gap=8)
        self.setLayout(self._layout)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        pairs = zip(self._shown, blocks, strict=False)
        kept = next((at for at, (own, block) in enumerate(pairs) if own[0] is not type(block)), len(blocks))
        for _, widget in self._shown[kept:]:
            widget.hide()
            widget.deleteLater()
        del self._shown[kept:]
        for block in blocks[len(self._shown) :]:
            self._shown.append((type(block), _widget_for(block)))
            self._layout.addWidget(self._shown[-1][1])
        for (_, widget), block in zip(self._shown, blocks, strict=True):
            _fill(widget, block)
