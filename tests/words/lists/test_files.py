import io
import random
import zipfile

import openpyxl
import pytest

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
        (b"<sheetData>", b"<sheetData>" + b" " * 6_000_000),
        (b'<row r="1"', b'<row r="999999999"'),
        (b'<c r="A1"', b'<c r="XFD1"'),
    ],
    ids=["zip bomb", "far row", "far column"],
)
def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(old: bytes, new: bytes) -> None:
    content = edited(workbook(Sheet=[["cat"]]), old, new)
    assert len(content) < 20_000
    with pytest.raises(TooLarge):
        read_words(content)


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
    with pytest.raises(Malformed, match="txt, csv or xlsx"):
        read_words(content)


def test_a_damaged_workbook_is_refused_or_read_right() -> None:
    whole = edited(workbook(Sheet=[["cat"], ["dog"]]), b"cat", b"cat")
    rng = random.Random(0)
    refused = 0
    for _ in range(100):
        damaged = bytearray(whole)
        damaged[rng.randrange(4, len(whole))] ^= 0xFF
        try:
            assert read_words(bytes(damaged)).words == (Word("cat"), Word("dog"))
        except Refusal:
            refused += 1
    assert refused > 10
