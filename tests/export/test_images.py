from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from confusion_gui.export import IMAGE_TYPES, chart_bytes
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.focus import Focus
from tests.export.samples import example, screening


@pytest.mark.parametrize("figure_id", FIGURES)
def test_every_chart_is_at_print_resolution_on_white(figure_id):
    analysis = example("classes") if figure_id == "classes" else example("compare", group="site")
    image = Image.open(BytesIO(chart_bytes(figure_id, analysis, Focus(), "png")))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    assert image.getpixel((0, 0)) == (255, 255, 255, 255)
    assert image.convert("L").getextrema()[0] < 128


@pytest.mark.parametrize("image_type", IMAGE_TYPES)
def test_the_same_counts_give_the_same_file_whatever_the_names(image_type):
    first, second = (
        chart_bytes("heatmap", screening("$\\a_b%$", "<script>\x1b"), Focus(), image_type) for _ in range(2)
    )
    assert first == second
    if image_type == "svg":
        assert not ElementTree.fromstring(first).findall(".//{*}script")
