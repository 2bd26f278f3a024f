"""Uses the window at random, and checks after each step what must always hold."""

import difflib
import json
import random
import unicodedata
from fractions import Fraction

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QDialog, QLineEdit, QMenu, QPushButton

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.export import render
from confusion_gui.present.focus import Focus
from confusion_gui.present.translation import tr
from confusion_gui.ui.watcher import Watcher
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.table import TableView
from tests.ui.user import CELLS, LEFT

TYPED = ("0", "0", "1", "7", "250", "৪২", "1,000", "1000000000000", "", "-1", "x", "0.5", "95", "80", "<b>", "=1+1")
TYPED_BY_NAME = {
    "where": ("site=s1", "site!=s0", "age>=50", "age<0", "actual=1", "?", ""),
    "cuts": ("40", "30, 60", ""),
}
KEYS = ("Left", "Right", "Down", "Home", "End", "PgUp", "Return", "S", "7", "Ctrl+C")
PASTED = ("1\t2\n3\t4", "[[0 0]\n [0 5]]", "no\ntable", "actual,score\n1,0.9\n0,0.3\n1,0.2\n")
EDITS = ("swap", "transpose", "undo", "undo", "undo", "redo", "reload", "cancel", "pin", "next_tab", "f1", "recall")
RARE = ("new", "edit_counts", "follow", "continue", "recent_0", "recent_1", "add_predictions", "next_example")
COPIES = ("copy", "copy_table", "copy_sentence", "copy_paragraph", "copy_results", "copy_markdown", "copy_latex")
LOOKS = ("wording_ml", "wording_clinical", "wording_agreement", "zoom_in", "zoom_out", "zoom_reset", "digits_latin")
LOOKS += ("language_en", "language_bn", "scheme_dark")
TOOLS = ("published", "sample_size", "class_order", "worksheet")


def _write_files(folder):
    chance = random.Random(0)

    def rows(header, count, row):
        lines = (f"{','.join(map(str, row(n, n % 2)))},s{n % 3},{20 + n * 7 % 60}\n" for n in range(count))
        return f"{header},site,age\n" + "".join(lines)

    def score(actual):
        return f"{0.7 * chance.random() + 0.3 * actual:.2f}"

    def bit():
        return chance.randrange(2)

    contents = {
        "labels": "actual,predicted\n" + "1,1\n0,1\n1,\n0,0\n" * 20_000,
        "scores": rows("actual,predicted,score", 99, lambda _, y: (y, bit(), score(y))),
        "marker": rows("actual,score", 60, lambda n, y: (y, 40 - 9 * y + n % 17)),
        "weak spot": rows("actual,score", 300, lambda n, y: (y, 0.2 + 0.6 * (y ^ (n % 3 == 1)))),
        "classes": rows("actual,predicted", 60, lambda *_: chance.choices("xyz", k=2)),
        "scored classes": rows(
            "actual,p_x,p_y,p_z", 60, lambda n, _: ("xyz"[n % 5 % 3], *chance.sample((0.1, 0.3, 0.6), 3))
        ),
        "splits": rows(
            "split,actual,score_a,score_b",
            120,
            lambda _, y: (chance.choice(("train", "validation", "test")), y, score(y), score(y)),
        ),
        "models of classes": rows("actual,pred_a,pred_b", 60, lambda *_: chance.choices("xyz", k=3)),
        "weights": rows("actual,score,sample_weight", 60, lambda n, y: (y, score(y), 0.5 + n % 5)),
        "clusters": rows("patient_id,actual,predicted", 120, lambda n, y: (f"p{n // 3}", y, bit())),
        "runs": rows("id,model,actual,score", 90, lambda n, y: (n % 30, "abc"[n // 30], y, score(y))),
        "no answer": rows("actual,predicted", 60, lambda _, y: (y, chance.choice((0, 1, y, "indeterminate")))),
        "truth": rows("id,actual", 40, lambda n, y: (n, y)),
        "submission": rows("id,predicted", 36, lambda n, _: (n, bit())),
        "matrix": ",0,1\n0,88,2\n1,9,1\n",
        "one class": "actual,score\n1,0.2\n1,0.9\n",
        "unclear": "a,b,c\n1,0,1\n0,1,1\n0,0,0\n",
        "empty": "",
    }
    for name, content in contents.items():
        (folder / f"{name}.csv").write_text(content)
    return [folder / f"{name}.csv" for name in (*contents, "missing")]


def _ascii(text):
    return "".join(str(unicodedata.decimal(character, character)) for character in text).replace(",", "")


def _has_digits(text):
    return any(character.isdigit() for character in text)


def _ratios(tp, fn, fp, tn):
    return {
        "accuracy": (tp + tn, tp + fn + fp + tn),
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "f1": (2 * tp, 2 * tp + fp + fn),
        "specificity": (tn, tn + fp),
        "npv": (tn, tn + fn),
    }


class RandomUser:
    def __init__(self, user, folder, seed, monkeypatch):
        self.user, self.state, self.chance = user, user.state, random.Random(seed)
        self.files, self._saved, self._answer = _write_files(folder), folder / "work.confusion", ""
        self._watcher = user.window.findChild(Watcher)
        self._watcher.findChild(QTimer).setInterval(0)  # so that a seed takes the same steps on a busy machine
        dialog = "PySide6.QtWidgets.QFileDialog"
        monkeypatch.setattr(f"{dialog}.getOpenFileNames", lambda *_: ([str(self.chance.choice(self.files))], ""))
        monkeypatch.setattr(f"{dialog}.getSaveFileName", lambda *_: (self._answer, ""))
        monkeypatch.setattr("confusion_gui.ui.state.practice.new_seed", lambda: seed + 1)
        for build in user.window.centralWidget().preparations():
            build()
        self._moves = {
            lambda: self._use_a_control(user.window.centralWidget()): 10,
            lambda: self._use_a_control(user["tab_area"]): 8,
            lambda: self._trigger(*EDITS): 5,
            lambda: self._trigger(*RARE): 1.5,
            lambda: self._trigger(*COPIES): 1,
            lambda: self._trigger(*LOOKS): 0.8,
            lambda: self._trigger(*(f"example_{each}" for each in EXAMPLES)): 0.5,
            lambda: user.drop(self.chance.choice(self.files)): 3,
            lambda: self.state.look(self.chance.choice(user.tabs)): 5,
            lambda: user.paste(self.chance.choice(PASTED)): 0.5,
            self._filter: 1,
            self._look_at_a_group: 1.5,
            self._save_and_return: 1.5,
            self._practise: 0.3,
            self._use_a_tool: 0.4,
            self._interrupt_a_load: 0.7,
            self._change_a_file: 0.4,
            self._resize: 1,
            self._export: 0.2,
        }

    def step(self):
        self.chance.choices(list(self._moves), list(self._moves.values()))[0]()
        self._check()

    def _check(self):
        user, state = self.user, self.state
        self._watcher.look_soon()
        user.settle()
        assert "inside the program" not in f"{state.notice and state.notice.text} {user.text}"
        # A widget with no parent would be freed by the garbage collector, in whichever thread that next runs.
        assert not {each for each in QApplication.topLevelWidgets() if not each.parent()} - {user.window}
        if not self._shows_result or not state.has_cells:
            return
        if not state.is_current:
            assert not any(map(_has_digits, user.cards))
            assert not user["heatmap_cells"].accessibleDescription() or not user["heatmap_cells"].isVisible()
            return
        counts = [int(_ascii(user[f"count_{cell}"].text())) for cell in CELLS]
        is_weighted = state.analysis.counts.is_weighted
        ratios = _ratios(
            *([getattr(state.analysis.counts.weighted, cell) for cell in CELLS] if is_weighted else counts)
        )
        for measure_id, card in zip(state.analysis.scorecard.headline, user.cards, strict=True):
            part, whole = ratios.get(measure_id, (0, None))
            if whole:
                assert abs(Fraction(_ascii(card).strip("<>%")) - 100 * Fraction(part) / whole) <= Fraction(1, 20)
            elif whole == 0:
                assert not _has_digits(card)
        if user["heatmap_cells"].isVisible() and not is_weighted:
            drawn = [text.get_text() for text in user["heatmap"].figure.texts if text.get_fontweight() == "bold"]
            assert [int(_ascii(text)) for text in drawn] == counts

    @property
    def _shows_result(self):
        return self.user["tab_area"].isVisible()

    @property
    def _is_as_on_disk(self):
        disk, document = self.state.opener.disk, self.state.document
        disk.look(document)
        return self._shows_result and self.state.is_current and not disk.changes(document)

    def _trigger(self, *action_ids):
        bar = self.user.window.menuBar()
        for menu in bar.findChildren(QMenu):
            menu.aboutToShow.emit()
        if action := bar.findChild(QAction, f"action_{self.chance.choice(action_ids)}"):
            action.trigger()

    def _use_a_control(self, within):
        user, chance = self.user, self.chance
        kinds = (QPushButton, QComboBox, QCheckBox, QLineEdit, ChartView, TableView)
        controls = [
            each for kind in kinds for each in within.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        control = chance.choice(controls or [None])
        if isinstance(control, QLineEdit):
            texts = next((texts for name, texts in TYPED_BY_NAME.items() if name in control.objectName()), TYPED)
            control.setFocus()
            control.selectAll()
            QTest.keyClicks(control, text) if (text := chance.choice(texts)).isascii() else control.insert(text)
            if texts is not TYPED or chance.random() < 0.3:
                QTest.keyClick(control, "\r")
        elif isinstance(control, QComboBox) and control.count():
            control.setCurrentIndex(index := chance.randrange(control.count()))
            control.activated.emit(index)
        elif isinstance(control, ChartView | TableView):
            surface = control.canvas if isinstance(control, ChartView) else control.viewport()
            if surface and chance.random() < 0.6:
                place = QPoint(int(chance.random() * surface.width()), int(chance.random() * surface.height()))
                QTest.mouseClick(surface, LEFT, pos=place)
            else:
                control.setFocus()
                user.press(chance.choice(KEYS))
        elif isinstance(control, QCheckBox) or (isinstance(control, QPushButton) and control.menu() is None):
            control.click()

    def _resize(self):
        self.user.window.resize(self.chance.randrange(760, 1300), self.chance.randrange(460, 800))
        self.user["divider"].moveSplitter(self.chance.randrange(200, 600), 1)

    def _export(self):
        self._answer = str(self._saved.with_suffix(self.chance.choice((".txt", ".md", ".csv", ".json", ".tex"))))
        self._trigger("export", "save_counts")
        self._answer = ""

    def _filter(self):
        if self._shows_result and self.state.document.source:
            self.state.opener.change(where=self.chance.choice(TYPED_BY_NAME["where"]) or None)

    def _look_at_a_group(self):
        """A group's own rows give the result that its line gave, and Undo returns."""
        state = self.state
        if not (self._is_as_on_disk and state.document.source):
            return
        if not state.analysis.groups:
            state.opener.change(group=self.chance.choice((("site",), ("age",), ("site", "actual"))))
            return
        whole, group = state.document, self.chance.choice(state.analysis.groups)
        if not group.total:
            return
        state.show_only(group.name, whole.source.group_filters.get(group.name, ()))
        self._check()
        if state.document is not whole:
            for measure_id in group.headline:
                assert state.analysis[measure_id].exact == group[measure_id].exact, (whole.source.plan, group.name)
            if self.chance.random() < 0.5:
                state.undo()
                assert state.document is whole

    def _record(self):
        record = json.loads(render("json", self.state.analysis.with_weak_spots(None), Focus()))
        record.pop("source", None)
        text = json.dumps(record, indent=0, ensure_ascii=False)
        return text.replace(tr("Clipboard"), tr("Current counts")).splitlines()  # pasted counts are saved as typed ones

    def _save_and_return(self):
        """A saved analysis opens, over any other work, onto all the same figures and with no complaint."""
        if not self._is_as_on_disk:
            return
        before, has_file = self._record(), self.state.document.source is not None
        self._saved.unlink(missing_ok=True)
        self._answer = str(self._saved)
        self._trigger("save")
        self._answer = ""
        self._check()
        if not self._saved.exists():
            assert has_file and not self.state.document.source.plan.paths, self.state.notice
            return
        self._trigger("new", "example_compare", "swap")
        self._check()
        self.user.drop(self._saved)
        assert self.state.notice is None
        after = self._record()
        assert after == before, "\n".join(difflib.unified_diff(before, after))

    def _practise(self):
        """Nothing done in practice touches the work behind it."""
        if self.state.opener.disk.is_followed:
            return
        work = self.state.document
        self._trigger("practice")
        for _ in range(8):
            self._check()
            if self.state.is_practising and self.chance.random() < 0.3:
                self._trigger(*EDITS, "edit_counts", "class_order")
            elif self.state.is_practising:
                self._use_a_control(self.user["practice"])
        self.state.leave_practice()
        assert self.state.document is work
        assert not QApplication.activeModalWidget()

    def _use_a_tool(self):
        self._trigger(*TOOLS)
        for _ in range(8):
            self._check()
            if dialog := QApplication.activeModalWidget():
                self._use_a_control(dialog)
        for dialog in self.user.window.findChildren(QDialog):
            dialog.close()
        self.user.window.activateWindow()

    def _interrupt_a_load(self):
        self.user.drop(self.chance.choice(self.files), wait=False)
        self._trigger("cancel", "undo", "new", "swap", "reload", "practice", "scheme_dark", "scheme_light")
        self.user.settle()
        self.state.leave_practice()

    def _change_a_file(self):
        source = self.state.document.source
        path = self.chance.choice((source and source.plan.paths) or self.files)
        if path.exists() and self.chance.random() < 0.1:
            path.unlink()
        elif path.exists():
            path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
