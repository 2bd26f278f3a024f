"""Kinds of file that are not read, each refused by its name."""

import re

from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.container import OLE, Container, Opening, Turn

TURN = Turn.SIGNATURE
_SAVE = msg("“{name}” is {kind}, which is not read. Save the table as CSV, a workbook or Parquet.")
_UNPACK = msg("“{name}” is {kind}, which is not read. Unpack it first, or use zip or gzip.")
_PICKLE = msg("“{name}” is {kind}, which is never opened because it can run code. Save it as CSV, .npy or Parquet.")
_PYTORCH = msg("a pickled PyTorch file")
_WORD = msg("a Word document")
_SLIDES = msg("a presentation")

_BY_START: list[tuple[bytes, Message, Message]] = [
    (rb"\x80\x02\x8a\x0a\x6c\xfc", _PYTORCH, _PICKLE),
    (rb"\x80[\x02-\x05]", msg("a Python pickle"), _PICKLE),
    (rb"%PDF-\d", msg("a PDF document"), _SAVE),
    (rb"\{\\rtf1", msg("a rich text document"), _SAVE),
    (rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|table)\b", msg("a web page"), _SAVE),
    (rb"(?:\xef\xbb\xbf)?<\?xml ", msg("an XML document"), _SAVE),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP", msg("a picture"), _SAVE),
    (rb"MATLAB \d\.\d MAT-file", msg("a MATLAB file"), _SAVE),
    (rb"\x89HDF\r\n", msg("an HDF5 file"), _SAVE),
    (rb"SQLite format 3\0|.{8}DUCK.\0|\0\x01\0\0Standard (?:Jet|ACE)", msg("a database"), _SAVE),
    (rb"RD[AX][23]\n|X\n\0\0\0[\x02\x03]", msg("an R data file"), _SAVE),
    (rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB", msg("a SAS data set"), _SAVE),
    (rb"FEA1.{0,8}\0", msg("a Feather file of version 1"), _SAVE),
    (rb"ORC[\0-\x08\n\x11]", msg("an ORC file"), _SAVE),
    (rb"Obj\x01", msg("an Avro file"), _SAVE),
    (rb"7z\xbc\xaf|Rar!\x1a|.{257}ustar[ \0]{1,2}[0\0]", msg("a 7z, RAR or tar archive"), _UNPACK),
    (rb"BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd", msg("a bzip2, xz or Zstandard file"), _UNPACK),
]
_BY_MEMBER = [
    (r"word/document\.xml", _WORD, _SAVE),
    (r"ppt/presentation\.xml", _SLIDES, _SAVE),
    (r"Index/Document\.iwa", msg("a Numbers or Pages document"), _SAVE),
    (r"[^/]+/data\.pkl", _PYTORCH, _PICKLE),
]
_OPEN_DOCUMENT = rb"PK\x03\x04.{26}mimetype.{0,40}application/vnd\.oasis\.opendocument\.(?!spreadsheet)"
_BY_OLE_STREAM = {
    "EncryptedPackage": msg("a document with a password"),
    "WordDocument": _WORD,
    "PowerPoint Document": _SLIDES,
}


def read(opening: Opening) -> Container | None:
    start = opening.stream.start
    found = [(kind, advice) for pattern, kind, advice in _BY_START if _begins(start, pattern)]
    if _begins(start, _OPEN_DOCUMENT):
        found.append((msg("an OpenDocument text or presentation"), _SAVE))
    if start.startswith(OLE):
        content = opening.stream.whole(opening.progress)
        if "Workbook\0".encode("utf-16-le") not in content:
            found += [(kind, _SAVE) for name, kind in _BY_OLE_STREAM.items() if name.encode("utf-16-le") in content]
    for pattern, kind, advice in _BY_MEMBER if opening.zipped else ():
        found += [(kind, advice) for name in opening.zipped if re.fullmatch(pattern, name)]
    if found:
        kind, advice = found[0]
        raise Refusal(advice.bind(name=opening.stream.name, kind=kind))
    return None


def _begins(start: bytes, pattern: bytes) -> bool:
    return re.match(pattern, start, re.DOTALL) is not None
