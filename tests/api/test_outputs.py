"""A result in a notebook, on axes, in a file and in the window; and what it leaves alone."""

import os
import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn import metrics

from confusion_gui import Refusal, evaluate
from confusion_gui.present.figures import FIGURES
from tests.api.samples import CODES, FRUIT, PRED, SHARES, SITE, P, Y

HOSTILE = np.array(["_$\\oops$", "<script>alert(1)</script>"])


@pytest.fixture(autouse=True)
def _own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))


def run(program, **environment):
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_notebook_display_is_scoped_and_keeps_text_as_text():
    result = evaluate(HOSTILE[Y], dict.fromkeys(HOSTILE, HOSTILE[PRED]), pos_label=HOSTILE[1], groups=HOSTILE[PRED])
    page = ElementTree.fromstring(result._repr_html_())
    selectors = [each for rule in re.findall(r"([^{}]+){", page.find("style").text) for each in rule.split(",")]
    assert {each.split()[0] for each in selectors} == {"div.confusion-result"}
    assert not page.findall(".//script")
    tiles = [int(tile.find("b").text) for tile in page.findall(".//td[@class='tile']")]
    assert tiles == metrics.confusion_matrix(Y, PRED, labels=[1, 0]).ravel().tolist()
    assert f"{metrics.recall_score(Y, PRED):.1%}" in [card.text for card in page.findall(".//div[@class='card']/b")]


def test_the_repr_is_a_few_lines():
    lines = repr(evaluate(Y, y_score=P, groups=SITE)).splitlines()
    assert len(lines) < 10
    assert any(line.startswith(f"recall: {metrics.recall_score(Y, P >= 0.5):.6g}") for line in lines)


def test_curves_overlay_on_the_callers_axes():
    figure = Figure()
    axes = figure.subplots()
    for name, scores in zip(HOSTILE, (P, 1 - P), strict=True):
        assert evaluate(Y, y_score=scores).plot("roc", ax=axes, label=name, linewidth=3) is axes
    figure.draw_without_rendering()
    curves = axes.get_legend_handles_labels()[0]
    areas = [metrics.auc(*curve.get_data()) for curve in curves]
    assert areas == pytest.approx([metrics.roc_auc_score(Y, P), metrics.roc_auc_score(Y, 1 - P)])
    assert figure.axes == [axes]


def test_the_heatmap_of_many_classes_is_the_whole_matrix():
    axes = evaluate(FRUIT[CODES], y_score=SHARES).plot(ax=Figure().subplots())
    assert [int(each.get_text()) for each in axes.texts] == metrics.confusion_matrix(
        CODES, SHARES.argmax(1)
    ).ravel().tolist()


@pytest.mark.parametrize("kind", sorted(set(FIGURES) - {"classes"}))
def test_every_chart_can_be_plotted_and_leaves_the_callers_settings(kind):
    result = evaluate(HOSTILE[Y], y_score={"a": P, "b": P**2}, pos_label=HOSTILE[1], groups=SITE)
    with matplotlib.rc_context({"font.size": 23, "text.parse_math": True}):
        before = dict.copy(matplotlib.rcParams)
        axes = result.plot(kind, Figure().subplots())
        axes.figure.draw_without_rendering()
        assert axes.has_data()
        assert dict.copy(matplotlib.rcParams) == before


def test_saving_goes_by_the_extension(tmp_path):
    result = evaluate(Y, y_score=P)
    for name, kind, start in (("a.html", None, b"<!DOC"), ("a.png", None, b"\x89PNG"), ("a.pdf", "roc", b"%PDF")):
        result.save(tmp_path / name, kind)
        assert (tmp_path / name).read_bytes().startswith(start)
    for name, kind, cause in (
        ("b.pdf", None, "from the window"),
        ("b.xyz", None, "path must"),
        ("b.png", "pie", "kind is"),
    ):
        with pytest.raises(Refusal, match=cause):
            result.save(tmp_path / name, kind)


def test_importing_is_light_and_nothing_global_changes(tmp_path):
    run(
        f"""
import csv, gc, os, sys
state = lambda: (csv.field_size_limit(), gc.get_threshold(), dict(os.environ), sys.getswitchinterval())
before = state()
import confusion_gui
assert not [name for name in sys.modules if name.startswith(("numpy", "confusion_gui."))]
result = confusion_gui.evaluate([0, 1], y_score=[0.2, 0.9])
assert repr(result) and result._repr_html_() and not {{"pandas", "pyarrow", "matplotlib", "PySide6"}} & set(sys.modules)
confusion_gui.evaluate_file("resources/examples/synthetic-screening.csv").save({str(tmp_path / "a.html")!r})
assert state() == before
""",
        MPLBACKEND="a_backend_of_another_environment",
    )


def test_the_window_opens_in_a_process_of_its_own():
    window = evaluate(Y, y_score=P).show()
    try:
        assert window.poll() is None
    finally:
        window.kill()
        window.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display.")
def test_without_a_display_the_window_is_refused(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(Refusal, match="no display"):
        evaluate(Y, PRED).show()


def test_a_result_that_has_been_used_can_still_be_sent_to_another_process():
    result = evaluate(Y, y_score={"a": P, "b": P**2}, groups=SITE, threshold=0.3)
    expected = result.to_dict()
    assert pickle.loads(pickle.dumps(result)).to_dict() == expected
