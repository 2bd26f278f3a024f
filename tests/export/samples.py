"""Analyses to export, and readers that turn each format back into tables."""

import csv
import io
from dataclasses import replace
from html.parser import HTMLParser

from confusion_gui.core import Analysis, Counts, analyse
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.tally import Tally
from confusion_gui.data.load import load

AWKWARD_NAMES = ("=1+1", "<script>", "$a_b%", "c|d", "[x](y) *z* `q`", "\\end{a}&#~^")


def screening(positive="cancer", negative="healthy"):
    return analyse(Counts(tp=1, fn=9, fp=2, tn=88), positive=positive, negative=negative)


def example(example_id, **settings):
    return Analysis(load(replace(EXAMPLES[example_id].opened(), **settings), progress=lambda _: None))


def many_classes(labels):
    size = len(labels)
    predicted = (*range(size), *((each + 1) % size for each in range(size)))
    tally = Tally(actual=(*range(size),) * 2, predicted=(predicted,), count=(7,) * size + (3,) * size)
    return Analysis(Document(cases=Cases(labels=tuple(labels), models=(Model("m"),), tally=tally)))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.rows, self.tags, self.text, self._in_cell = [], [], "", False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self.rows[-1][-1] += data


def delimited(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
