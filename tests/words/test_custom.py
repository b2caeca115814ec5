"""Lists as format 1 stored them, each with the words that 1bcbeb1 dealt from it."""

import pytest

from tiletable.words import lists
from tiletable.words.custom import CustomWords
from tiletable.words.deck import Word

FORMAT_1 = {
    "comet*\nrabbit / bunny / hare\nLöwe": (
        Word("comet", True),
        Word("rabbit", False, ("bunny", "hare")),
        Word("Löwe"),
    ),
    "1/2*\nAC / DC\n🚀": (Word("1/2", True), Word("AC", False, ("DC",)), Word("🚀")),
    'Word,Star\n"salt, pepper*",no\n"say ""hi"" twice",no': (
        Word("salt, pepper", True),
        Word('say "hi" twice'),
    ),
    'Word,Star\n"Word list",no\n"Title:*",no\n"7",no': (
        Word("Word list"),
        Word("Title:", True),
        Word("7"),
    ),
    'Word,Star\n"rock &amp; roll* / caf&eacute",no\n"&nbsp;",no\n"fish;chips",no': (
        Word("rock & roll", True, ("caf&eacute",)),
        Word("fish;chips"),
    ),
    'Word,Star\n"Word",no\n"Star*",no': (Word("Word"), Word("Star", True)),
    'Word,Star\n"Word,Star",no\n"zoo",no': (Word("Word,Star"), Word("zoo")),
}


@pytest.mark.parametrize("text", FORMAT_1)
def test_a_list_of_format_1_has_its_words_without_the_reader(text, monkeypatch):
    monkeypatch.setattr(lists, "read_words", None)
    assert CustomWords.from_format_1(text).words == FORMAT_1[text]
