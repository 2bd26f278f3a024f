"""The examples in docs/files.md open as the page says."""

import re
from pathlib import Path

from tests.data.support import read

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")


def test_each_example_opens_in_its_layout():
    documents = [read(example) for example in re.findall(r"(?s)```\w+\n(.*?)```", PAGE)]
    assert [(document.source.layout, len(document.cases.models)) for document in documents] == [
        ("rows", 1),
        ("rows", 2),
        ("rows", 1),
        ("long_counts", 1),
        ("matrix", 1),
        ("matrix", 1),
        ("named_counts", 2),
    ]
    assert {tuple(document.counts.as_dict().values()) for document in documents[3:]} == {(1, 9, 2, 88)}
