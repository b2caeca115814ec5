"""Text that comes from people: typed names and guesses, and saved files."""

import unicodedata

import regex

# Controls, lone surrogates, and marks that would reverse the text around them.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
_STACKED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}]")
# Cyrillic and Greek letters that look like Latin ones.
_HOMOGLYPHS = str.maketrans(
    "АВЕКМНОРСТХаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxijsABEZHIKMNOPTYXo"
)
# What editors and spreadsheets save in. On a short file, each rarer candidate adds wrong guesses.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp850 cp866 mac-roman koi8-r
    iso8859-2 iso8859-15 cp932 euc-jp gb18030 big5 cp949"""


def decode(content: bytes) -> tuple[str, str]:
    """A file's text and the name of its encoding. Raises `UnicodeError` if it is not text."""
    import chardet

    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS.split(),
        compat_names=False,
    )
    if (encoding := found["encoding"]) is None:
        raise UnicodeError("This file is not text.")
    return content.decode(encoding), encoding


def has_control_characters(text: str) -> bool:
    """Whether the text holds a character that no keyboard types, white space aside."""
    return any(unicodedata.category(c) in ("Cc", "Cs") and not c.isspace() for c in text)


def sanitize(text: str) -> str:
    """The text on one line, single-spaced, with nothing that could garble the text around it."""
    spaced = " ".join(_UNSAFE.sub("", part) for part in text.split())
    return _STACKED_MARKS.sub(r"\1", unicodedata.normalize("NFC", spaced)).strip()


def cleaned(text: str) -> str:
    """Sanitized, and empty if nothing of it would show."""
    return "" if is_blank(text) else sanitize(text)


def count_graphemes(text: str) -> int:
    """The characters as a reader counts them: a family emoji is one."""
    return len(regex.findall(r"\X", text))


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(_INVISIBLE.sub("", text))


def skeleton(text: str) -> str:
    """A key that is equal for texts that look the same, whatever their case."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_HOMOGLYPHS)
    return " ".join(plain.casefold().translate(_HOMOGLYPHS).split())
