"""Excel and OpenDocument workbooks."""

from confusion_gui.data.formats.container import OLE, Container, Opening, Turn

TURN = Turn.WRAPPED
_CONTENTS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})


def read(opening: Opening) -> Container | None:
    if not opening.stream.start.startswith(OLE) and _CONTENTS.isdisjoint(opening.zipped):
        return None
    from confusion_gui.data.formats.workbook import Workbook

    workbook = Workbook(opening)
    return Container(workbook.table, workbook.sheets)
