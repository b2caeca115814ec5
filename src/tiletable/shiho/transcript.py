"""A whole game as text: its tags, its rules and its moves. Each part may be left out.

[Player1 "Ben"]
[Player2 "Ann"]

shiho players=2 size=5 diagonals=no draw_rounds=30
1. 1@c3 2@c3
2. 3@c3 1@b2  # a comment
"""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qs

from msgspec.structs import fields

from tiletable.refusal import Malformed, TooLarge
from tiletable.shiho.notation import MAX_MOVES, move_number
from tiletable.shiho.result import bad_tag
from tiletable.shiho.rules import Rules
from tiletable.shiho.tags import Tags, write_tags
from tiletable.text import decode

MAX_CHARACTERS = 200_000
MAX_FILE_BYTES = 4 * (MAX_CHARACTERS + 1)
# Later rules are written only where they differ from their default, so older readers can go on.
_ALWAYS_WRITTEN = ("players", "size", "diagonals", "draw_rounds")
_WORDS = {"yes": True, "no": False, "none": None}
_LINK = re.compile(r"""[<"“]?(?:https?://|[\w.:-]+/)\S""", re.IGNORECASE)
# Curly quotes are a word processor's. Between straight ones they are part of the value.
_COMMENT_OR_TAG = re.compile(
    r"""\#[^\r\n]*
    | \[ \s* (?P<tag>\w+) \s*
      (?: " (?P<straight>(?:\\.|[^"\\])*+) "
        | [“”„«»] (?P<curly>(?:\\.|[^\\])*?) [“”«»"] ) \s* \]
    | (?P<broken>\[)""",
    re.VERBOSE | re.DOTALL,
)
# Round numbers, and what mail and chat put around a text: quoting marks, fences, invisible marks.
_IGNORED = re.compile(r"(?<![^\s>])[0-9]+\.|[>`\ufeff\u200b-\u200f\u2060]")


def write_transcript(rules: Rules, moves: Sequence[str], tags: Tags) -> str:
    players = rules.players
    lines = [f'[{tag} "{_escape(value)}"]' for tag, value in write_tags(tags, players)]
    settings = (
        f"{field.name}={_write_value(getattr(rules, field.name))}"
        for field in fields(Rules)
        if field.name in _ALWAYS_WRITTEN or getattr(rules, field.name) != field.default
    )
    lines += [""] * bool(lines) + [" ".join(["shiho", *settings])]
    for index in range(0, len(moves), players):
        lines.append(f"{move_number(index, players)}. {' '.join(moves[index : index + players])}")
    return "\n".join(lines) + "\n"


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _write_value(value: object) -> str:
    return next((word for word, meaning in _WORDS.items() if meaning is value), str(value))


def decode_file(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise _too_long()
    try:
        return decode(content)[0]
    except UnicodeError:
        raise Malformed("bad_transcript", "This file is not text.") from None


def read_transcript(text: str) -> tuple[Rules, list[str], dict[str, str]]:
    """The rules, the moves and the tag pairs, not yet checked against each other."""
    if len(text) > MAX_CHARACTERS:
        raise _too_long()
    text = text.lstrip("\ufeff")
    if _LINK.match(text.lstrip()):
        text = _text_in_link(text)
    plain, pairs = _take_tags(text)
    words = re.findall(r"[^\s,;]+", _IGNORED.sub(" ", plain.lower()))
    if not words:
        raise Malformed("bad_transcript", "There is no game in this text.")
    moves = [word for word in words if "=" not in word and word != "shiho"]
    if len(moves) > MAX_MOVES:
        raise TooLarge("game_too_long", f"A game may have {MAX_MOVES:,} moves at most.")
    return Rules(**dict(_read_rule(word) for word in words if "=" in word)), moves, pairs


def _text_in_link(link: str) -> str:
    """The review page's address holds a game. Its spaces are escaped, so any other is a wrap."""
    fragment = "".join(link.split()).rstrip('>"”.').partition("#")[2]
    text = parse_qs(fragment).get("game", [""])[0]
    if text and not text.isdecimal():  # A table's address has only a game's number there.
        return text
    raise Malformed(
        "bad_link", "This link does not hold the game itself. Open it, and choose Export there."
    )


def _take_tags(text: str) -> tuple[str, dict[str, str]]:
    """The text without its comments and tags, and the tags' values by their lower-case names."""
    pairs: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        if found["broken"]:
            line = len(text[: found.end()].splitlines())
            example = '[Player1 "Ann"]'
            raise Malformed("bad_tag_pair", f"Line {line}: A tag is written like {example}.")
        if tag := found["tag"]:
            if tag.lower() in pairs:
                raise bad_tag(tag, "is there twice. A text can hold only one game")
            value = found["straight"] or found["curly"] or ""
            pairs[tag.lower()] = re.sub(r'\\([\\"“”])', r"\1", value)
        return " "

    return _COMMENT_OR_TAG.sub(take, text), pairs


def _read_rule(word: str) -> tuple[str, Any]:
    name, _, value = word.partition("=")
    if name not in Rules.__struct_fields__:
        known = ", ".join(Rules.__struct_fields__)
        raise Malformed("bad_transcript", f"{ascii(name)[:24]} is not one of {known}.")
    return name, int(value) if re.fullmatch(r"[0-9]{1,9}", value) else _WORDS.get(value, value)


def _too_long() -> TooLarge:
    return TooLarge("game_too_long", f"A game may have {MAX_CHARACTERS:,} characters at most.")
