"""The controls of the Groups tab that cross the groups with a second column, and cut a column of numbers."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from confusion_gui.core.source import Source
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.fields import LineEdit
from confusion_gui.ui.widgets.labels import ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import row
from confusion_gui.ui.widgets.looks import set_tip

_MOST_CUT = 2  # columns
_GAP = 8


class _Cuts(QWidget):
    """A field for the cuts of one group column."""

    def __init__(self, state: State, place: int) -> None:
        super().__init__()
        self._state, self._shown = state, ("", "")
        self._title, self._field = ElidedLabel(tone="muted"), LineEdit(tr("Bands"))
        self._field.setObjectName(f"groups_cuts_{place}")
        self._field.setPlaceholderText(tr("such as {text}", text="40, 65"))
        self._field.setMaximumWidth(theme.em(9))
        self._field.returnPressed.connect(self._apply)
        set_tip(self._field, tr("Press Enter to apply the cuts. Without any, fractions are cut at their quartiles."))
        self.setLayout(row(self._title, self._field))

    def follow(self, title: str, cuts: tuple[float, ...]) -> None:
        shown = title, ", ".join(f"{cut:.15g}" for cut in cuts)
        if shown != self._shown:  # what was refused stays, to be mended
            self._shown = shown
            self._title.show_snug(tr("Cut “{name}” at", name=title), 11)
            self._field.setText(shown[1])

    def _apply(self) -> None:
        plan, title, text = self._state.opener.plan, self._shown[0], self._field.text().strip()
        assert plan is not None and self._state.document.source is not None
        groups = self._state.document.source.choices.guessed.columns("group")
        others = plan.bands_of([column for column in groups if column != title])
        cuts = text.strip(",;") if "," in text or ";" in text else ";".join(text.split())
        self._state.opener.change(group=groups, bands=(*others, f"{title}={cuts}") if text else others or None)


class Grouping(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._crossed = Picker(tr("Crossed with"), partial(self._cross, state), characters=8)
        self._crossed.setObjectName("groups_crossed")
        self._cuts = [_Cuts(state, place) for place in range(_MOST_CUT)]
        self._halves = row(Label(tr("Crossed with"), tone="muted"), self._crossed), row(*self._cuts, None, gap=_GAP)
        self._box = row(*self._halves, gap=_GAP)
        self._box.setAlignment(self._halves[0], Qt.AlignmentFlag.AlignLeft)
        self._box.setStretch(1, 1)
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """One line, or two where the cuts have no room beside the picker."""
        self._halves[1].invalidate()
        fits = sum(half.sizeHint().width() for half in self._halves) + _GAP <= self.width()
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def follow(self, source: Source) -> None:
        first, *others = source.choices.guessed.columns("group")
        names = dict.fromkeys((*others, *source.features, *(column.name for column in source.unused)))
        options = [((), tr("none")), *(((name,), name) for name in names if name != first)]
        self._crossed.offer([*options, (tuple(others), ", ".join(others))] if others[1:] else options, tuple(others))
        numeric = list(source.cuts.items())
        for place, field in enumerate(self._cuts):
            field.setVisible(place < len(numeric))
            if place < len(numeric):
                field.follow(*numeric[place])
        self._arrange()

    @staticmethod
    def _cross(state: State, others: tuple[str, ...]) -> None:
        assert state.document.source is not None
        state.opener.change(group=(state.document.source.choices.guessed.columns("group")[0], *others))
