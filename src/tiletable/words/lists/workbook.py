"""The rows of an xlsx, xls or ods file.

calamine allocates every cell between the two farthest ones, and aborts the process when it cannot.
A file of 2 KB can ask for 3 GB, so it is read in a child process with a limit on its memory.
"""

import io
import json
import os
import subprocess
import sys
import threading
import time
import zipfile

from python_calamine import CalamineSheet, SheetVisibleEnum, load_workbook

from tiletable.words.lists.rows import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    Row,
    count_breaks,
    too_large,
    unreadable,
    without_markup,
)

ZIP_SIGNATURE = b"PK\x03\x04"
XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_MAX_UNPACKED_BYTES = 20_000_000
_MAX_SHEETS = 50
_MAX_MEMORY = 150_000_000
_MAX_SECONDS = 20
_LIMITS = (
    f"{_MAX_UNPACKED_BYTES // 1_000_000} MB unpacked, {_MAX_SHEETS} sheets, {MAX_COLUMNS} columns, "
    f"{MAX_ROWS:,} rows, {MAX_CELLS:,} cells and {MAX_BYTES // 1_000_000} MB of text "
    "in a workbook"
)
_EXIT_DAMAGED = 10
_EXIT_TOO_LARGE = 11
_EXIT_TRACEBACK = 1


def read_sheets(content: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by the sheet's name."""
    # -P keeps the working directory out of the child's import path.
    command = [sys.executable, "-P", "-c", f"from {__name__} import _main; _main()"]
    try:
        child = subprocess.run(command, input=content, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large(f"{_MAX_SECONDS} seconds to read a workbook") from None
    if child.returncode == _EXIT_TRACEBACK:
        raise RuntimeError(f"The workbook reader failed: {child.stderr.decode(errors='replace')}")
    if child.returncode == _EXIT_DAMAGED:
        raise unreadable(
            "This is not a workbook, or it is damaged or locked with a password. "
            "From a document, copy the words and paste them."
        )
    if child.returncode != 0:  # It found the file too large, or was aborted for lack of memory.
        raise too_large(_LIMITS)
    sheets = json.loads(child.stdout)
    return {name: [Row(*row) for row in rows] for name, rows in sheets.items() if rows}


def _main() -> None:
    """The child process: a workbook on standard input, its rows as JSON on standard output."""
    # A thread, because Windows and macOS do not enforce RLIMIT_AS. calamine releases the GIL.
    threading.Thread(target=_watch_memory, daemon=True).start()
    content = sys.stdin.buffer.read()
    try:
        if content.startswith(ZIP_SIGNATURE):
            archive = zipfile.ZipFile(io.BytesIO(content))
            _refuse_if(sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES)
            # calamine stops reading before a part's checksum, so it could return damaged words.
            if damaged := archive.testzip():
                raise zipfile.BadZipFile(damaged)
        book = load_workbook(io.BytesIO(content))
        _refuse_if(len(book.sheet_names) > _MAX_SHEETS)
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {name: _rows(book.get_sheet_by_name(name)) for name in visible}
    except BaseException as error:  # A panic in calamine is not an Exception.
        _refuse_if("Cell limit exceeded" in str(error))
        sys.exit(_EXIT_DAMAGED)
    cells = [cell for rows in sheets.values() for row in rows for cell in row.filled]
    _refuse_if(sum(map(len, cells)) > MAX_BYTES)
    _refuse_if(len(cells) + sum(map(count_breaks, cells)) > MAX_CELLS)
    json.dump(sheets, sys.stdout)


def _watch_memory() -> None:
    import psutil  # Slow to import, and only the child needs it.

    process = psutil.Process()
    while True:
        _refuse_if(process.memory_info().rss > _MAX_MEMORY)
        time.sleep(0.005)


def _refuse_if(over_limit: bool) -> None:
    if over_limit:
        os._exit(_EXIT_TOO_LARGE)


def _rows(sheet: CalamineSheet) -> list[Row]:
    last_row, last_column = sheet.end or (0, 0)
    _refuse_if(last_row >= MAX_ROWS or last_column >= MAX_COLUMNS)
    rows = [
        Row(number, [_text(value) for value in values])
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1)
        if values.count("") < len(values)
    ]
    return [row for row in rows if row.filled]


def _text(value: object) -> str:
    if isinstance(value, float):  # Whole numbers come as floats too.
        return str(value).removesuffix(".0")
    return without_markup(str(value)).strip()
