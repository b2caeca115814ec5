"""The cells of an xlsx file."""

import io
import warnings
import zipfile
from collections.abc import Iterable

from tiletable.refusal import Refusal
from tiletable.words.lists.rows import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    Row,
    count_breaks,
    too_large,
    unreadable,
    without_markup,
)

_MAX_SHEETS = 50
MAX_UNPACKED_BYTES = 5_000_000


def read_sheets(content: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by the sheet's name."""
    import openpyxl

    try:
        _check_unpacked_size(content)
        # The reader warns of every feature of Excel that it does not know.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            if len(book.worksheets) > _MAX_SHEETS:
                raise too_large(f"{_MAX_SHEETS} sheets")
            budget = _Budget()
            sheets = {}
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs state them wrongly.
                    sheets[sheet.title] = _rows(sheet.iter_rows(values_only=True), budget)
    except Refusal:
        raise
    except Exception as error:  # Damage surfaces as errors of zip, zlib, XML and the reader.
        raise unreadable("This is not an Excel workbook, or it is damaged.") from error
    return {name: rows for name, rows in sheets.items() if rows}


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
    # zipfile reads no further than a part's stated size, and deflates no further than it reads.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("not packed as a workbook is")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise too_large(f"{MAX_UNPACKED_BYTES // 1_000_000} MB once a workbook is unpacked")


class _Budget:
    """What is left to read: a small file can name far-off cells, or one long text many times."""

    def __init__(self) -> None:
        self.rows = MAX_CELLS
        self.cells = MAX_CELLS * MAX_COLUMNS // 5
        self.characters = MAX_BYTES
        self.entries = MAX_CELLS

    def spend(self, cells: list[str]) -> None:
        self.rows -= 1
        self.cells -= len(cells)
        self.characters -= sum(map(len, cells))
        if self.characters >= 0:
            self.entries -= sum(count_breaks(cell) + 1 for cell in cells if cell)
        if min(self.rows, self.cells, self.characters, self.entries) < 0 or any(
            cells[MAX_COLUMNS:]
        ):
            raise too_large(f"{MAX_CELLS:,} cells, {MAX_COLUMNS} columns and 1 MB of text")


def _rows(values: Iterable[Iterable[object]], budget: _Budget) -> list[Row]:
    rows = []
    for number, row in enumerate(values, 1):
        cells = ["" if value is None else str(value) for value in row]
        budget.spend(cells)
        cells = [cell and without_markup(cell).strip() for cell in cells[:MAX_COLUMNS]]
        if any(cells):
            rows.append(Row(number, cells))
    return rows
