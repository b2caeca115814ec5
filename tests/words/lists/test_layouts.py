import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tiletable.refusal import Refusal
from tiletable.text import has_control_characters
from tiletable.words.deck import Word
from tiletable.words.lists import read_words

THREE = (Word("cat"), Word("ice cream"), Word("hot dog", True))
FUZZ = settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    max_examples=500,
)


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\nhot dog*",
        "cat\r\n\r\n  ice   cream \r\nhot dog *\r\n",
        "cat\rice cream\rhot dog⭐",
        "cat\n\nice cream\nhot dog*",
        "cat, ice cream, hot dog*.",
        "cat;ice cream;\nhot dog*;",
        "cat\tice cream\thot dog*",
        '"cat","ice cream","hot dog*"',
        "\ufeffcat\u200b\nice\xa0cream\nhot dog*\nCAT\nice-cream",
        "1. cat\n2) ice cream\n(3) hot dog*",
        "1 cat\n2 ice cream\n3 hot dog*",
        "1. cat 2. ice cream 3. hot dog*",
        "1,cat\n2,ice cream\n3,hot dog*",
        "a) cat\nb) ice cream\nc) hot dog*",
        "* cat\n* ice cream\n* hot dog*",
        "• cat\n- **ice cream**\n- [ ] hot dog*",
        "Week 3 spelling words\ncat\nice cream\nhot dog*",
        "Sea creatures\ncat\nice cream\nhot dog*",
        "Title: Friday\ncat\nice cream\nhot dog*",
        "Ms Lee's class, spring term\n\ncat\nice cream\nhot dog*",
        "Name\ncat\nice cream\nhot dog*",
        "cat, ice cream, and hot dog*",
        "English,German\ncat,Katze\nice cream,Eis\nhot dog*,Hotdog",
        "Birthday\n\ncat\nice cream\nhot dog*",
        "Party\n1. cat\n2. ice cream\n3. hot dog*",
        "Party\n=====\ncat\nice cream\nhot dog*",
        "Our big party\ncat, ice cream, hot dog*",
        "# Pets\ncat\nFood:\nice cream\nhot dog*",
        "Things: cat, ice cream, hot dog*",
        "Word\ncat\nice cream\nhot dog*",
        "Party\nWord\ncat\nice cream\nhot dog*",
        "```\ncat\n<b>ice cream</b>&nbsp;\nhot dog*\n```",
        "Word,Star\ncat,\nice cream,no\nhot dog,x",
        "sep=;\nStar;Word\nFALSE;cat\nFALSE;ice cream\nTRUE;hot dog",
        "Party,,\n,,\nNo.,Word,Star,Notes\n1,cat,0,furry\n2,ice cream,0,\n3,hot dog,1,warm",
        "Wort;Stern;Notizen\ncat;nein;a, b\nice cream;;\nhot dog;ja;",
        "Animal\tStar\ncat\nice cream\nhot dog\t*",
        "Animal,Category\ncat,pet\nice cream,food\nhot dog*,food",
        "| Word | Star |\n| --- | --- |\n| cat | |\n| ice cream | |\n| hot dog | yes |",
        "cat,no\nice cream,no\nhot dog,yes",
        "cat,\nice cream,\nhot dog,*",
        "Easy,Hard\ncat,ice cream\nhot dog*,",
    ],
)
def test_layouts(text: str) -> None:
    assert read_words(text).words == THREE


@pytest.mark.parametrize(
    "words",
    [
        ["sun", "moon", "star"],
        ["Star", "Sun", "Moon"],
        ["Cat", "dog", "bird"],
        ["Statue of Liberty", "Big Ben", "Eiffel Tower"],
        ["7 dwarfs", "3D glasses", "4-leaf clover", "24/7", "T. rex", "1.5 litres"],
        ["1", "2", "3"],
        ["name", "note", "cat"],
        ["猫", "кошка", "🐱", "jack-o'-lantern"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", "])
def test_words_that_look_like_layout_are_kept(words: list[str], separator: str) -> None:
    assert [word.word for word in read_words(separator.join(words)).words] == words


@pytest.mark.parametrize(
    "text",
    [
        "rabbit* / bunny / hare",
        "rabbit*/ bunny /hare",
        "rabbit / bunny\nRabbit* / hare / Bunny",
        'Word,Star,Aliases\nrabbit,x,"bunny, hare"',
        "Word,Star,Aliases\nrabbit,x,bunny,hare",
        "Word;Alias 1;Alias 2\nrabbit*;bunny;hare",
    ],
)
def test_aliases(text: str) -> None:
    assert read_words(text).words == (Word("rabbit", True, ("bunny", "hare")),)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('"salt, pepper" ; "a;b"\tcat', ["salt, pepper", "a;b", "cat"]),
        ('"cat\ndog\nbird', ["cat", "dog", "bird"]),
        ('"Jaws" poster, cat\n"salt, pepper"', ['"Jaws" poster', "cat", "salt, pepper"]),
    ],
)
def test_quotes(text, words):
    assert [word.word for word in read_words(text).words] == words


def test_only_a_word_with_a_separator_is_written_in_quotes():
    assert read_words('kite, "salt, pepper"').to_text() == 'kite\n"salt, pepper"'


def test_a_deck_word_above_a_blank_line_is_no_title() -> None:
    assert len(read_words("Cat\n\ndog\nbird").words) == 3


def test_notes_say_what_was_left_out() -> None:
    assert tuple(map(str, read_words("Pets\nWord,Notes\ncat,\nCat,\n,lost").notes)) == (
        "Left out the column “Notes”.",
        "Took “Pets” for a title.",
        "Line 5 has no word.",
        "Listed more than once, and kept once: cat.",
    )


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (" \n,,\n---", "words_empty", "no words"),
        ("Word,Star\n", "words_empty", "no words"),
        ("cat\n" + "long " * 20, "word_too_long", "Line 2"),
        ("Word,Star\ncat,maybe", "words_bad_star", "Line 2: “maybe”"),
        ("- " * 500 + "cat", "words_unreadable", "too many marks"),
        ("1. " * 260_000, "words_too_large", "250,000"),
        ("cat\0dog", "words_unreadable", "not text"),
        ("\n".join(f"w{n}" for n in range(20_001)), "words_too_large", "20,000 words"),
        ("," * 260_000, "words_too_large", "250,000"),
        ("cat\n" * 60_001, "words_too_large", "60,000 lines"),
        ("?," * 21_000, "words_too_large", "left out"),
        ("a" * 1_000_001, "words_too_large", "1 MB"),
        (" / ".join(f"w{n}x" for n in range(30)), "words_too_large", "20 aliases"),
    ],
    ids=lambda value: value[:20].encode("unicode_escape").decode(),
)
def test_refusals_name_the_cause(text: str, code: str, cause: str) -> None:
    with pytest.raises(Refusal, match=cause) as refusal:
        read_words(text)
    assert refusal.value.code == code


_PIECES = [*"\n\n\r,;\t|/*\"'#:-.) 1é⭐\u200b\ud800<>&", "cat", "Word", "Star", "Aliases", "x"]
_PIECES += [
    "My words",
    "<b>",
    "&amp;",
    "amp;",
    "```",
    "sep=",
    "1. ",
    "\u0301",
    " - ",
    "<br>",
    '["',
    '"]',
]


@FUZZ
@given(st.lists(st.sampled_from(_PIECES), max_size=25).map("".join) | st.text(max_size=40))
def test_any_text_is_refused_or_reads_back_the_same(text: str) -> None:
    try:
        words = read_words(text)
    except Refusal as refusal:
        assert not has_control_characters(refusal.message)
    else:
        assert read_words(words.to_text().encode()).words == words.words
        assert not any(has_control_characters(str(note)) for note in words.notes)


@FUZZ
@given(st.binary(max_size=40))
def test_any_bytes_are_refused_or_give_words(content: bytes) -> None:
    try:
        assert read_words(content).words
    except Refusal as refusal:
        assert refusal.status in (413, 422)
