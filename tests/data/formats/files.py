"""The known cases in each binary container, written by the libraries that people write them with."""

import io
import tempfile
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat

from tests.data.support import CASES

FRAME = pd.DataFrame(CASES, columns=["actual", "predicted", "score"])
ACTUAL, PREDICTED, SCORE = (FRAME[name].to_numpy() for name in FRAME)
ROWS = [["actual", "predicted", "score"], *map(list, CASES)]
CSV = FRAME.to_csv(index=False)


def written(write, *arguments, **settings):
    write(content := io.BytesIO(), *arguments, **settings)
    return content.getvalue()


def npy(array):
    return written(np.save, np.asarray(array))


def npz(**arrays):
    return written(np.savez_compressed, **arrays)


def arrow_table(**columns):
    return pa.table({name: FRAME[name] for name in FRAME} | columns)


def parquet(table, **settings):
    return written(lambda file: pq.write_table(table, file, **settings))


def feather(table, new=pa.ipc.new_file, compression=None, rows=None):
    content = io.BytesIO()
    with new(content, table.schema, options=pa.ipc.IpcWriteOptions(compression=compression)) as writer:
        writer.write_table(table, rows)
    return content.getvalue()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def labelled(kind, frame=FRAME, **settings):
    with tempfile.TemporaryDirectory() as folder:
        getattr(pyreadstat, f"write_{kind}")(frame, str(path := Path(folder, "study")), **settings)
        return path.read_bytes()


def ods(*rows):
    """A spreadsheet of rows, each a list of cells or a row's own XML."""
    spaces = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = "".join(row if isinstance(row, str) else ods_row(row) for row in rows)
    sheet = f'<office:spreadsheet><table:table table:name="Sheet">{body}</table:table></office:spreadsheet>'
    content = f"<office:document-content{spaces}><office:body>{sheet}</office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(cells, attributes=""):
    cells = (cell if str(cell).startswith("<") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods_cell(value, attributes=""):
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"<table:table-cell {attributes} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"
