"""The service that shows a host how their list is understood."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from tiletable.game import doc
from tiletable.refusal import Malformed, Refusal
from tiletable.text import sanitize
from tiletable.words.choice import Choice, Separator
from tiletable.words.deck import Word

if TYPE_CHECKING:
    from tiletable.words.lists import Sheet

# The rows that are shown: the last of those that are skipped, and the first of the others.
_SKIPPED_ROWS, _READ_ROWS = 4, 6
_COLUMNS, _CELL_LENGTH = 30, 60


class WordsRequest(Choice, frozen=True):
    """Read a word list, pasted as `text` or uploaded as `file` (base64).

    Columns count from 1, an `alias_column` of 0 is none, and what is null is guessed. With
    `preview`, a list whose rows can be read but not its words is answered with a `refusal`.
    """

    text: str | None = None
    file: bytes | None = None
    filename: Annotated[str, Meta(max_length=255)] = ""
    preview: bool = False


class ListNote(Struct):
    """A remark on how a list was read. `message` says it in English."""

    code: str
    detail: str
    message: str


class ListRefusal(Struct):
    status: int
    code: str
    message: str


class ListRow(Struct):
    number: int
    cells: list[str]


class ListLayout(Struct):
    """The top left of the list, and which of its columns were read. They count from 1."""

    rows: list[ListRow]
    headings: list[str]
    columns: Annotated[list[int], doc("Those of the words. Empty if every cell is a word.")]
    alias_columns: list[int]
    skip_rows: int
    separator: Annotated[Separator | None, doc("Null if the list is no text to split.")]
    guessed: Annotated[bool, doc("Some column or heading was a guess.")]
    in_doubt: Annotated[bool, doc("The words may as well be in one column alone.")]


class ParsedList(Struct):
    words: Sequence[Word]
    notes: list[ListNote]
    text: Annotated[str, doc("The list in the form that the `words` option takes.")]
    layout: ListLayout
    refusal: ListRefusal | None = None


def preview_words(request: WordsRequest) -> ParsedList:
    from tiletable.words.lists import open_sheet

    source = request.text if request.file is None else request.file
    if source is None:
        raise Malformed("no_words", "Send the list as `text`, or as `file` in base64.")
    sheet = open_sheet(source, request.filename, request)
    try:
        listed = sheet.read()
        text = listed.to_text()
    except Refusal as error:
        if not request.preview:
            raise
        return ParsedList(
            [], [], "", _shown(sheet), ListRefusal(error.status, error.code, error.message)
        )
    notes = [ListNote(note.code, note.detail, str(note)) for note in listed.notes]
    return ParsedList(listed.words, notes, text, _shown(sheet))


def _shown(sheet: "Sheet") -> ListLayout:
    columns, headings, skip_rows = sheet.layout
    skipped = sum(row.number <= skip_rows for row in sheet.grid.rows)
    rows = sheet.grid.rows[max(0, skipped - _SKIPPED_ROWS) : skipped + _READ_ROWS]
    return ListLayout(
        rows=[ListRow(row.number, _cut(row.cells)) for row in rows],
        headings=_cut(headings.cells) if headings else [],
        columns=[index + 1 for index in columns.words],
        alias_columns=[index + 1 for index in columns.aliases],
        skip_rows=skip_rows,
        separator=sheet.grid.separator,
        guessed=sheet.is_guessed,
        in_doubt=columns.in_doubt,
    )


def _cut(cells: list[str]) -> list[str]:
    return [sanitize(cell[:_CELL_LENGTH]) for cell in cells[:_COLUMNS]]
