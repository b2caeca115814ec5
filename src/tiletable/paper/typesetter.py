"""People's own words, in any script and of any length, fitted into a box."""

import logging
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import regex

from tiletable.paper.booklet import INK, POINT, Booklet, Box
from tiletable.paper.lettering import label, measure
from tiletable.refusal import Malformed

SMALLEST_SIZE = 6.0
_LINE = 1.2 * POINT
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")

# It reports every font table that it leaves out of the PDF.
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typesetter:
    """Uses the built-in font for each word that it covers, and `font` for the others."""

    def __init__(self, book: Booklet, font: Path | None) -> None:
        self._book, self._font = book, font
        self._built_in = _letters(book, "sansB")
        self._known = self._built_in
        if font is not None:
            _add_font(book, font)
            self._known = self._built_in | _letters(book, "guest")

    def check(self, words: Iterable[str]) -> None:
        """Refuse a word that would print as empty boxes."""
        for word in words:
            for letter in self._printable(word):
                if letter not in self._known:
                    lacks = f"{self._font.name} has" if self._font else "The built-in font has"
                    raise Malformed(
                        "font_lacks_letter",
                        f"{lacks} no “{letter}” (U+{ord(letter):04X}) for the word “{word}”. "
                        "Name a font file that has it with `tiletable print --font FILE`.",
                    )

    def fit(self, word: str, box: Box, largest: float) -> None:
        word = self._printable(word)
        guest = not self._built_in.issuperset(word)
        if guest:
            # Shaping joins letters and puts right-to-left text in order.
            self._book.pdf.set_font("guest", "", 10)
            self._book.pdf.set_text_shaping(True)
        size, lines = self._layout(word, box, largest, guest)
        height = size * _LINE * len(lines)
        block = Box(box.x, box.centre[1] - height / 2, box.width, height)
        for line, place in zip(lines, block.cells(1, len(lines)), strict=True):
            if guest:
                self._book.pdf.set_font_size(size)
                self._book.pdf.set_text_color(*self._book.ink(INK))
                self._book.pdf.set_xy(place.x, place.y)
                self._book.pdf.cell(place.width, place.height, line, align="C")
            else:
                label(self._book, line, place, size)
        self._book.pdf.set_text_shaping(False)

    def _printable(self, word: str) -> str:
        composed = unicodedata.normalize("NFC", word)
        if self._built_in.issuperset(bare := _INVISIBLE.sub("", composed)):
            return bare
        return _INVISIBLE.sub(lambda mark: mark[0] if mark[0] in self._known else "", composed)

    def _layout(self, word: str, box: Box, largest: float, guest: bool) -> tuple[float, list[str]]:
        """One line if it stays large; else broken at spaces; else, as a last resort, anywhere."""

        def width(text: str) -> float:
            if guest:
                return self._book.pdf.get_string_width(text) / 10
            return measure(self._book, text, 1, bold=True)

        def sized(lines: list[str]) -> tuple[float, list[str]]:
            across = (box.width - 1) / max(0.01, *map(width, lines))
            return min(largest, across, box.height / (_LINE * len(lines))), lines

        best = sized([word])
        breaks = (
            (word.split(" "), " ", 0.6 * largest),
            (regex.findall(r"\X", word), "", SMALLEST_SIZE),
        )
        for pieces, glue, good_enough in breaks:
            if best[0] >= good_enough:
                continue
            splits = (sized(_split(pieces, glue, count)) for count in (2, 3, 4))
            best = max(best, *splits, key=lambda layout: layout[0])
        return best


def _split(pieces: list[str], glue: str, count: int) -> list[str]:
    """At most `count` lines of about the same length."""
    lines: list[list[str]] = [[] for _ in range(count)]
    total, before = sum(map(len, pieces)), 0
    for piece in pieces:
        lines[min(count - 1, int((before + len(piece) / 2) / total * count))].append(piece)
        before += len(piece)
    return [glue.join(line) for line in lines if line]


def _letters(book: Booklet, font: str) -> frozenset[str]:
    return frozenset(map(chr, book.pdf.fonts[font].cmap))  # type: ignore[union-attr]


def _add_font(book: Booklet, font: Path) -> None:
    font.open("rb").close()
    try:
        book.pdf.add_font("guest", "", font)
    except Exception as error:  # The font parser raises whatever a damaged table leads it to.
        raise Malformed(
            "bad_font", f"{font} is not a TrueType or OpenType font (.ttf, .otf or .ttc)."
        ) from error
    book.pdf.set_fallback_fonts(["sans"])
