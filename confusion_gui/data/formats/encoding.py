"""Bytes to UTF-8."""

import codecs
import re
from collections.abc import Callable, Generator
from itertools import islice

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.formats.spool import PIECE_BYTES
from confusion_gui.data.formats.stream import Stream

_FROM_AN_ACCENT = re.compile(rb"[\x80-\xff][^,;\t\r\n]*+")
_SEPARATOR = re.compile(rb"[,;\t\r\n]")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_CELLS_TO_JUDGE = 1000
_LEAD_IN = 40
_WIDE_SAMPLE = 4096
_REPLACEMENT = "\ufffd"


class Decoder:
    """Reads a stream as UTF-8. The first bytes that are not ASCII settle its encoding, however late they come."""

    def __init__(self, stream: Stream, encoding: str | None) -> None:
        self._stream = stream
        self.encoding = _checked(encoding) if encoding else None
        self.damaged = False  # some bytes are not text in this encoding

    def pieces(self) -> Generator[tuple[bytes, float], None, None]:
        """UTF-8 text, with the share of the file that has been read."""
        decode: Callable[[bytes, bool], str] | None = None
        with self._stream.open() as (file, share):
            first = True
            while piece := file.read(PIECE_BYTES) + file.readline(_WIDE_SAMPLE):
                if self.encoding is None and not (piece.isascii() and b"\0" not in piece[:_WIDE_SAMPLE]):
                    self.encoding = _detect(piece)
                if self.encoding and not (self.encoding == "utf-8" and decode is None and piece.isascii()):
                    decode = decode or codecs.getincrementaldecoder(self.encoding)("replace").decode
                    text = decode(piece, len(piece) < PIECE_BYTES)
                    self.damaged |= _REPLACEMENT in text and _REPLACEMENT.encode() not in piece
                    piece = text.lstrip("\ufeff").encode(errors="replace")
                if first and len(_CONTROL.findall(piece, 0, _WIDE_SAMPLE)) * 100 > len(piece[:_WIDE_SAMPLE]):
                    raise not_text()
                first = False
                yield piece, share()

    def check(self, label: str) -> None:
        if self.damaged and _REPLACEMENT in label:
            message = msg(
                "The label “{label}” is not valid {encoding} text. Choose the file's encoding.",
                label=label,
                encoding=self.encoding or "",
            )
            raise Refusal(message, settings=("encoding",))


def not_text() -> Refusal:
    return Refusal(msg("This is a binary file, not a table. Save it as CSV, a workbook, Parquet or JSON."))


def _checked(encoding: str) -> str:
    try:
        b"text".decode(encoding, "replace")
    except (LookupError, ValueError):
        message = msg("There is no encoding called “{name}”. Try utf-8 or cp1252.", name=encoding)
        raise Refusal(message, settings=("encoding",)) from None
    return codecs.lookup(encoding).name


def _with_lead_in(cell: re.Match[bytes]) -> bytes:
    before = cell.string[max(0, cell.start() - _LEAD_IN) : cell.start()]
    return _SEPARATOR.split(before)[-1] + cell[0]


def _detect(piece: bytes) -> str:
    import chardet

    if b"\0" in piece[:_WIDE_SAMPLE] or piece.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        sample = piece[:_WIDE_SAMPLE]
    else:  # digits and separators would drown the few letters that tell code pages apart
        cells = (_with_lead_in(cell) for cell in islice(_FROM_AN_ACCENT.finditer(piece), _CELLS_TO_JUDGE))
        sample = b" ".join(dict.fromkeys(cells)) + (b"" if piece[-1] > 0x7F and len(piece) > PIECE_BYTES else b" ")
    found = chardet.detect(sample, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True)["encoding"]
    if found is None:
        raise not_text()
    return codecs.lookup(found).name.removesuffix("-sig")
