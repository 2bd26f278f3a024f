import re
import shutil
import subprocess

import pytest

from confusion_gui.core.measures import MEASURES
from confusion_gui.export import render
from confusion_gui.export.clipboard import summary_for_pasting
from confusion_gui.present import language
from confusion_gui.present.focus import Focus
from tests.export.samples import AWKWARD_NAMES, example, screening


def compiled(fragment, folder):
    """The text of the PDF, made as the fragment's own comment says."""
    engine = re.search(r"pdflatex|xelatex", fragment)[0]
    if not (shutil.which(engine) and shutil.which("pdftotext")):
        pytest.skip(f"needs {engine} and pdftotext")
    preamble = "\n".join(re.findall(r"^%   (.*)", fragment, re.MULTILINE))
    (folder / "fragment.tex").write_text(fragment, encoding="utf-8")
    (folder / "a.tex").write_text(
        f"\\documentclass{{article}}{preamble}\\begin{{document}}\\input{{fragment}}\\end{{document}}"
    )
    result = subprocess.run([engine, "-interaction=batchmode", "a.tex"], cwd=folder, capture_output=True)
    log = (folder / "a.log").read_text(encoding="utf-8", errors="replace")
    if re.search("The font .* cannot be", log):
        pytest.skip("needs Noto Sans Bengali installed")
    assert result.returncode == 0, log
    assert not re.findall(r"Missing character.*|Overfull \\vbox.*", log)
    return subprocess.check_output(["pdftotext", "-layout", "a.pdf", "-"], cwd=folder, encoding="utf-8")


def test_awkward_names_compile_with_pdflatex(tmp_path):
    fragment = render("latex", screening(" ".join(AWKWARD_NAMES), "Öl ñ [1] --"), Focus(measure="mcc"))
    assert "pdflatex" in fragment
    text = compiled(fragment, tmp_path)
    assert all(words in text for words in ("=1+1", "<script>", "c|d", "81.4 to 93.7%"))


def test_every_formula_compiles(tmp_path):
    analysis = example("threshold")
    measures = [each for each in MEASURES if each in analysis.scorecard]
    text = compiled("".join(summary_for_pasting("latex", analysis, Focus(measure=each)) for each in measures), tmp_path)
    assert all(str(MEASURES[each].name) in text for each in measures)


@pytest.mark.parametrize(("name", "font"), [("рак", "{Noto Sans}"), ("阳性", "CJK"), ("रोग", "Devanagari")])
def test_the_comment_names_a_font_for_the_script(name, font):
    comment = render("latex", screening(name), Focus()).partition("\n\n")[0]
    assert "xelatex" in comment
    assert font in comment


def test_bengali_compiles_with_xelatex(tmp_path):
    language.set_language("bn")
    fragment = render("latex", screening("ক্যান্সার", "Öl"), Focus(measure="f_beta"))
    assert "Noto Sans Bengali" in fragment
    assert "৮৯" in compiled(fragment, tmp_path)
