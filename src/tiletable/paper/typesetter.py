"""Fitting a word of a custom list into a box, in any script and of any length."""

import logging
import unicodedata
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import regex

from tiletable.paper.document import INK, POINT, Box, Document
from tiletable.refusal import Malformed, Unavailable

SMALLEST_SIZE = 6.0
_LINE_HEIGHT = 1.2 * POINT
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EMOJI = regex.compile(r"[\p{Emoji}\u20e3]")

# fontTools logs every font table that it leaves out of the PDF.
logging.getLogger("fontTools").setLevel(logging.ERROR)


class Typesetter:
    """Uses the built-in font for each word that it covers, and `font` for the others."""

    def __init__(self, doc: Document, font: Path | None) -> None:
        self._doc, self._font = doc, font
        self._built_in = _characters(doc, "sansB")
        self._supported = self._built_in
        if font is not None:
            _add_font(doc, font)
            self._supported = self._built_in | _characters(doc, "custom")

    def check(self, words: Iterable[str]) -> None:
        """Refuse a word that would print as empty boxes."""
        for word in words:
            for letter in self._printable(word):
                if letter not in self._supported:
                    raise self._cannot_print(letter, word)

    def covered(self, text: str) -> str:
        """The text without symbols that the font lacks, or "" if it lacks one of the letters."""
        text = _INVISIBLE.sub("", text)
        lacking = set(text) - self._supported
        if any(map(str.isalnum, lacking)):
            return ""
        return " ".join("".join(c for c in text if c not in lacking).split())

    def _cannot_print(self, letter: str, word: str) -> Malformed:
        font = self._font.name if self._font else "The built-in font"
        lack = f"{font} has no “{letter}” (U+{ord(letter):04X}) for the word “{word}”."
        if _EMOJI.match(letter):
            advice = "Cards cannot show emoji, so write it as a word or take it out."
        else:
            advice = "Name a font file that has it with `tiletable print --font FILE`."
        return Malformed("font_lacks_letter", f"{lack} {advice}")

    def fit(self, word: str, box: Box, largest: float) -> None:
        word = self._printable(word)
        custom = not self._built_in.issuperset(word)
        if custom:
            # Shaping joins letters and puts right-to-left text in order.
            self._doc.pdf.set_font("custom", "", 10)
            self._doc.pdf.set_text_shaping(True)
        size, lines = self._layout(word, box, largest, custom)
        height = size * _LINE_HEIGHT * len(lines)
        block = Box(box.x, box.centre[1] - height / 2, box.width, height)
        for line, place in zip(lines, block.cells(1, len(lines)), strict=True):
            if custom:
                self._doc.pdf.set_font_size(size)
                self._doc.pdf.set_text_color(*self._doc.rgb(INK))
                self._doc.pdf.set_xy(place.x, place.y)
                self._doc.pdf.cell(place.width, place.height, line, align="C")
            else:
                self._doc.label(line, place, size)
        self._doc.pdf.set_text_shaping(False)

    def _printable(self, word: str) -> str:
        composed = unicodedata.normalize("NFC", word)
        if self._built_in.issuperset(bare := _INVISIBLE.sub("", composed)):
            return bare
        return _INVISIBLE.sub(lambda mark: mark[0] if mark[0] in self._supported else "", composed)

    def _layout(self, word: str, box: Box, largest: float, custom: bool) -> tuple[float, list[str]]:
        """One line if it stays large; else broken at spaces; else, as a last resort, anywhere."""

        def width(text: str) -> float:
            if custom:
                return self._doc.pdf.get_string_width(text) / 10
            return self._doc.text_width(text, 1, bold=True)

        def sized(lines: list[str]) -> tuple[float, list[str]]:
            across = (box.width - 1) / max(0.01, *map(width, lines))
            return min(largest, across, box.height / (_LINE_HEIGHT * len(lines))), lines

        best = sized([word])
        breaks = (
            (word.split(" "), " ", 0.6 * largest),
            (regex.findall(r"\X", word), "", SMALLEST_SIZE),
        )
        for pieces, separator, good_enough in breaks:
            if best[0] >= good_enough:
                continue
            splits = (sized(_split(pieces, separator, count)) for count in (2, 3, 4))
            best = max(best, *splits, key=lambda layout: layout[0])
        return best


def _split(pieces: list[str], separator: str, count: int) -> list[str]:
    """At most `count` lines of about the same length."""
    lines: list[list[str]] = [[] for _ in range(count)]
    total, before = sum(map(len, pieces)), 0
    for piece in pieces:
        middle = (before + len(piece) / 2) / total
        lines[min(count - 1, int(middle * count))].append(piece)
        before += len(piece)
    return [separator.join(line) for line in lines if line]


def _characters(doc: Document, font: str) -> frozenset[str]:
    return frozenset(map(chr, doc.pdf.fonts[font].cmap))  # type: ignore[union-attr]


def _add_font(doc: Document, font: Path) -> None:
    font.open("rb").close()  # A missing file is an OSError, not a bad font.
    if not find_spec("uharfbuzz"):
        raise Unavailable(
            "no_shaping",
            "--font needs the package uharfbuzz, which is not installed. On Windows on ARM it "
            "exists only for the x64 build of Python.",
        )
    try:
        doc.pdf.add_font("custom", "", font)
    except Exception as error:  # A damaged font can raise any exception.
        raise Malformed(
            "bad_font", f"{font} is not a TrueType or OpenType font (.ttf, .otf or .ttc)."
        ) from error
    doc.pdf.set_fallback_fonts(["sans"])
