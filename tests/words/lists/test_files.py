import io
import random
import zipfile

import openpyxl
import pytest
import xlwt

from tiletable.refusal import Malformed, Refusal, TooLarge
from tiletable.words.deck import Word
from tiletable.words.lists import read_words

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets: list[list[object]]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def xls(cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for (row, column), value in cells.items():
        sheet.write(row, column, value)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def ods(rows, repeat=1, manifest=""):
    """Each cell is repeated, down and across, as a spreadsheet writes equal neighbours."""
    cell = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeat}">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    row = f'<table:table-row table:number-rows-repeated="{repeat}">{{}}</table:table-row>'
    table = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", manifest)
        archive.writestr("content.xml", f'<table:table table:name="Sheet">{table}</table:table>')
    return content.getvalue()


def edited(content: bytes, old: bytes, new: bytes) -> bytes:
    """The workbook with a change to its sheet, and no time of day in it."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(packed, "w") as target:
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name).replace(old, new) if name == SHEET else source.read(name)
            if name != "docProps/core.xml":
                target.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Löwe 猫 кошка", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32"),
        ("Löwe Fußball Tür", "cp1252 mac-roman cp850"),
        ("cat piñata café", "cp1252 mac-roman cp850"),
        ("cat Schildkrötenpanzer", "cp1252"),
        ("cœur bird’s château", "cp1252 mac-roman"),
        ("кошка собака дом", "cp1251 koi8-r cp866 utf-16-le"),
        ("γάτα σπίτι ήλιος", "cp1253"),
        ("żółw książka słońce", "cp1250 iso8859-2"),
        ("ważne żaden wojny", "cp1250"),
        ("猫 犬 りんご", "cp932 euc-jp"),
        ("苹果 火车 月亮", "gb18030"),
        ("고양이 나무 사과", "cp949"),
    ],
)
def test_encodings(text: str, encodings: str) -> None:
    for encoding in encodings.split():
        read = read_words(text.replace(" ", "\r\n").encode(encoding))
        assert [word.word for word in read.words] == text.split(), encoding
        assert bool(read.notes) != encoding.startswith("utf")


def test_a_workbook_with_a_cover_a_title_and_columns() -> None:
    rows = [["Party"], [], [None, "Word", "Star", "Aliases"], [None, "rabbit", True, "bunny"]]
    read = read_words(workbook(Cover=[["Made for our party"]], List=[*rows, [None, 7, False]]))
    assert read.words == (Word("rabbit", True, ("bunny",)), Word("7"))
    assert "Left out the sheet “Cover”." in map(str, read.notes)


@pytest.mark.parametrize(
    "rows",
    [[["cat"], [], ["dog*"]], [["cat", "dog*"]], [["cat, dog*"]], [[1, "cat"], [2, "dog", "x"]]],
)
def test_a_workbook_without_headings(rows: list[list[object]]) -> None:
    assert read_words(workbook(Sheet=rows)).words == (Word("cat"), Word("dog", True))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 21_000_000),
        (b'<c r="A1"', b'<c r="A1048576"'),
        (b'<c r="A1"', b'<c r="XFD1"'),
        (b"</row>", b'<c r="XFD1048576"><v>1</v></c></row>'),
        (b"</row>", b'<c r="XFD2000"><v>1</v></c></row>'),
    ],
    ids=["zip bomb", "far row", "far column", "500 GB of cells", "1 GB of cells"],
)
def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(old: bytes, new: bytes) -> None:
    content = edited(workbook(Sheet=[["cat"]]), old, new)
    assert len(content) < 30_000
    with pytest.raises(TooLarge):
        read_words(content)


@pytest.mark.parametrize(
    "content",
    [
        xls({(0, 0): "cat", (65_535, 255): "dog"}),
        xls({(row, 0): "long " * 1000 for row in range(300)}),
        ods([["cat"]], repeat=9000),
        workbook(**{f"Sheet{n}": [["cat"]] for n in range(51)}),
    ],
    ids=["far cell in xls", "one text many times", "repeats in ods", "sheets"],
)
def test_a_workbook_over_a_limit_is_refused(content):
    with pytest.raises(TooLarge, match="in a workbook"):
        read_words(content)


def test_the_reader_of_a_workbook_is_stopped_at_its_memory_limit():
    # The huge sheet is hidden, so only the memory that it takes can refuse the file.
    book = xlwt.Workbook()
    book.add_sheet("List").write(0, 0, "cat")
    hidden = book.add_sheet("Hidden")
    hidden.visibility = 1
    hidden.write(0, 0, "near")
    hidden.write(65_535, 255, "far")
    content = io.BytesIO()
    book.save(content)
    with pytest.raises(TooLarge):
        read_words(content.getvalue())


def test_xls_and_ods():
    words = (Word("Löwe", True), Word("7"))
    cells = {(0, 0): "Word", (0, 1): "Star", (1, 0): "Löwe", (1, 1): True, (2, 0): 7}
    assert read_words(xls(cells)).words == words
    assert read_words(ods([["Word", "Star"], ["Löwe", "x"], ["7"]])).words == words


def test_a_hidden_sheet_is_not_read():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Old=[["Word", "Star"]], New=[["cat"]])))
    book["Old"].sheet_state = "hidden"
    book.active = book["New"]
    content = io.BytesIO()
    book.save(content)
    assert read_words(content.getvalue()).words == (Word("cat"),)


def test_a_workbook_with_a_password_is_refused():
    manifest = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
    with pytest.raises(Malformed, match="password"):
        read_words(ods([["cat"]], manifest=manifest))


@pytest.mark.parametrize(
    "content",
    [
        b"%PDF-1.7\ncat",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"PK\x03\x04cat",
        b"\xd0\xcf\x11\xe0",
        b"cat\0\ndog\n\n",
    ],
)
def test_other_files_are_refused(content: bytes) -> None:
    with pytest.raises(Malformed, match="txt, csv, xlsx, xls or ods"):
        read_words(content)


def test_a_damaged_workbook_is_refused_or_read_right() -> None:
    whole = edited(workbook(Sheet=[["cat"], ["dog"]]), b"cat", b"cat")
    rng = random.Random(0)
    refused = 0
    for _ in range(20):
        damaged = bytearray(whole)
        damaged[rng.randrange(4, len(whole))] ^= 0xFF
        try:
            assert read_words(bytes(damaged)).words == (Word("cat"), Word("dog"))
        except Refusal:
            refused += 1
    assert refused > 2
