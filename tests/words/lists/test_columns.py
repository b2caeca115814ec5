"""Which column is read unless the host chooses, what is said of that, and what they can choose."""

import json
import random
import textwrap

import pytest

from tiletable.refusal import Malformed, TooLarge
from tiletable.words.choice import Choice
from tiletable.words.deck import Word, deck_words
from tiletable.words.lists import read_words

MEANT = ["kite", "owl", "tent", "drum"]
LONG = "a long definition that runs on and on, and so is well past the limit on a word"
PAIRS = "kite;Drachen\nowl;Eule\ntent;Zelt\ndrum;Trommel"


def read(text, *choice, **named):
    listed = read_words(text, choice=Choice(*choice, **named))
    return [word.word for word in listed.words], [note.code for note in listed.notes]


def table(row, above=""):
    """`row` with each word, its German, a sentence and a number in turn."""
    german = ["Drachen", "Eule", "Zelt", "Trommel"]
    lines = (
        row.format(word=word, de=de, sentence=f"We saw the {word} today", n=n, kind="AB"[n % 2] * 3)
        for n, (word, de) in enumerate(zip(MEANT, german, strict=True), 1)
    )
    return above + "\n".join(lines)


@pytest.mark.parametrize("separator", ["\t", ";", "|", ",", ", ", " - ", " – ", ": ", ":", " = "])
@pytest.mark.parametrize("row", ["{word}@{sentence}", "{word}@" + LONG + "{n}", "{kind}@{word}"])
def test_the_words_are_told_from_sentences_and_categories(row, separator):
    assert read(table(row.replace("@", separator))) == (MEANT, ["words_column"])


@pytest.mark.parametrize(
    "text",
    [
        table("{sentence}\t{word}"),
        table("{n},{word},{sentence}"),
        table("{word},{n}00"),
        table("{word},{de},https://example.org/{n}.png"),
        table("{word};{de} (f., pl. -n)"),
        table("{word}\t{de}[sound:{n}.mp3]"),
        table("{word},noun,{de}"),
        table("{n}. {word} - {de}, das Ding"),
        table("- **{word}**: {de}"),
        table("| {word} | {sentence} |"),
        table('{n}x$\t<span class="a">{word}</span>\t{de}', "#html:true\n#guid column:1\n"),
        table("{word},{sentence}", "Spelling word,Example sentence\n"),
        table("{word},{de},{n}", "Lemma,Glosse,Rang\n"),
        table("{word};{de}", "English;Grundform\n"),
        table("{de};{word}", "Class 3, autumn\n\nTranslation;Word\n"),
        json.dumps({word: f"the {word} of it" for word in MEANT}),
        json.dumps([{"id": n, "lemma": word, "tags": ["a"]} for n, word in enumerate(MEANT)]),
        json.dumps({"title": "Camp", "tags": ["a1"], "words": MEANT}, indent=2),
        json.dumps({"easy": MEANT[:2], "hard": {"camp": MEANT[2:]}}),
        json.dumps({"easy_words": MEANT[:2], "hard_words": MEANT[2:]}),
        json.dumps([{"word": word, "phrases": ["a", "b"]} for word in MEANT]),
        json.dumps([{"category": "Camp", "items": MEANT}]),
        json.dumps({word: [f"{word}s"] for word in MEANT}),
        json.dumps({word: {"means": word * 2, "tags": ["a", "b"]} for word in MEANT}),
        json.dumps({"kite": "Drachen", "owl": ["Eule", "Uhu"], "tent": "Zelt", "drum": "Pauke"}),
        table('{word},"{de}, fur"', "Word,Taboo words\n"),
        table("{word},{de}", "English word,German word\n"),
        table("{word};{de}", "Word;Wort\n"),
        table("{word}: a {de} thing, furry"),
        table("{word}：{de}"),
        "kite,toy\nowl,bird\ntent,toy\ndrum,toy",
        f"kite\nowl\t{LONG}\ntent\ndrum",
        table("{word},0"),
    ],
)
def test_a_guess_at_the_column_is_right_and_told(text):
    words, notes = read(text)
    assert words == MEANT
    assert {"words_column", "column", "field"} & set(notes)


@pytest.mark.parametrize(
    "content",
    [
        MEANT,
        [{"words": MEANT[:2]}, {"words": MEANT[2:]}],
        [{"word": word} for word in MEANT],
    ],
)
def test_json_has_no_brackets_in_its_words(content):
    assert read(json.dumps(content)) == (MEANT, [])
    assert read(f"```json\n// Camp\n{json.dumps(content, indent=1)}\n```") == (MEANT, [])


@pytest.mark.parametrize("text", ['[\n"kite",\n"owl"', "{'kite': 1}", "[" * 700 + "]" * 700])
def test_damaged_json_is_refused_with_its_line(text):
    with pytest.raises(Malformed, match=r"Line \d: this JSON is damaged"):
        read(text)


def test_pairs_stay_every_cell_and_the_host_is_asked():
    assert read(PAIRS) == (PAIRS.replace(";", "\n").split(), ["every_cell"])


def test_a_long_cell_of_a_table_is_left_out_with_a_note():
    words, notes = read(f"{PAIRS}\nglacier;{'ice' * 30}")
    assert (words[-2:], notes) == (["Trommel", "glacier"], ["every_cell", "too_long"])
    with pytest.raises(Malformed, match="Line 1: “a long def"):
        read(table("{word}\t" + LONG), 2)


def test_headings_over_a_grid_are_told():
    assert read("Week 1,Week 2\nkite,owl\ntent,drum") == (MEANT, ["headings"])


@pytest.mark.parametrize("row", ["Wort;word", "Englisch;English", "Name;Star"])
def test_a_row_among_the_words_is_never_headings(row):
    words, _ = read(f"{PAIRS}\n{row}\nlamp;Lampe")
    assert words == f"{PAIRS}\n{row}\nlamp;Lampe".replace(";", "\n").split()


@pytest.mark.parametrize("first", ["Rocket,noun", "Rocket,Noun", "Kite,Easy", "date,Datum"])
def test_a_first_row_of_words_is_not_headings(first):
    assert read(f"{first}\nSwim,verb\nRed,colour")[0][0] == first.split(",")[0]


def test_the_host_chooses():
    assert read(PAIRS, 1) == (MEANT, [])
    assert read(PAIRS, 2, 1) == (["Eule", "Zelt", "Trommel"], [])
    assert read("Word,Notes\nkite,owl", "all") == (["kite", "owl"], [])
    assert read("Word,Notes\nkite,owl", "all", 0) == (["Word", "Notes", "kite", "owl"], [])
    assert read("My words\nkite", skip_rows=0) == (["My words", "kite"], [])
    assert read("Christmas\n\nSanta\nelf", skip_rows=2) == (["Santa", "elf"], [])
    assert read(f"glacier\t{LONG}", 1) == (["glacier"], [])
    with pytest.raises(Malformed, match="no column 3: the last is 2"):
        read(PAIRS, 3)


def test_the_host_chooses_the_separator():
    assert read("kite owl  tent\n drum", separator="space") == (MEANT, [])
    assert read("Up: 1\nsalt, pepper: 2", separator="none") == (["Up: 1", "salt, pepper: 2"], [])
    assert read("kite - Drachen\nowl\ntent\ndrum", separator="dash")[0] == MEANT


def test_choosing_a_column_gets_past_a_star_column_without_marks():
    assert read("Word,Star\nkite,maybe", 1) == (["kite"], [])


def test_the_host_chooses_the_aliases():
    def first(text, **choice):
        return read_words(text, choice=Choice(**choice)).words[0]

    assert first(PAIRS, alias_column=2) == Word("kite", aliases=("Drachen",))
    assert first(PAIRS, column=2, alias_column=1) == Word("Drachen", aliases=("kite",))
    assert first(PAIRS, column=2, alias_column=2) == Word("Drachen")
    headed = "Word,Star,Aliases\nrabbit,x,bunny"
    assert first(headed, alias_column=0) == Word("rabbit", True)
    assert first(headed, column=3) == Word("bunny", True)


def test_words_between_commas_stay_a_list_however_the_lines_wrap():
    rng = random.Random(14)
    phrases = ["man on the moon", "jack in the box", "bird in a cage", "king of the hill"]
    entries = [word.word for word in deck_words()[:60]] + phrases
    for _ in range(300):
        meant = rng.sample(entries, rng.randint(4, 40))
        unbroken = ", ".join(entry.replace(" ", "\0") for entry in meant)
        lines = textwrap.wrap(unbroken, rng.randint(18, 80), break_on_hyphens=False)
        ending, comma = rng.choice(["", ","]), rng.choice([",", ", "])
        text = f"{ending}\n".join(line.rstrip(",").replace(", ", comma) for line in lines)
        assert read(text.replace("\0", " "))[0] == meant, text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("AC/DC\nTCP/IP\n1/2", ["AC/DC", "TCP/IP", "1/2"]),
        ("Pets: cat, dog\nFood: egg, hot dog", ["cat", "dog", "egg", "hot dog"]),
        ("Star Wars: Andor\nJaws\nUp: 2", ["Star Wars: Andor", "Jaws", "Up: 2"]),
        (
            "Sea: great white shark; crab\nSky: owl; kite",
            ["great white shark", "crab", "owl", "kite"],
        ),
        ("Easy - cat, dog, owl\nHard - sea, sky, air", ["cat", "dog", "owl", "sea", "sky", "air"]),
        ("seal (animal, sea), cat", ["seal (animal, sea)", "cat"]),
        ("front, back\nleft, right", ["front", "back", "left", "right"]),
        ("Bus, Music Note\nOwl, Tent", ["Bus", "Music Note", "Owl", "Tent"]),
        ("words = ['cat', 'dog',];", ["cat", "dog"]),
        ('[\n"cat",\n"dog",\n]', ["cat", "dog"]),
        ("#separator:tab\nword\tWort\ncat\tKatze", ["word", "cat"]),
        ("seal (animal)\nto swim\nbarn - Scheune", ["seal (animal)", "to swim", "barn - Scheune"]),
    ],
)
def test_a_word_is_not_cut(text, words):
    assert read(text)[0] == words


def test_signs_are_left_out_with_a_note_but_rules_without():
    assert read("kite\n???\n---\nowl") == (["kite", "owl"], ["signs"])


def test_a_list_that_would_not_fit_a_request_is_refused_at_once():
    words = "\n".join(f"{n:05} {'я' * 20}/ {'ю' * 20}" for n in range(10, 40_010, 2))
    listed = read_words(words.replace("/ ", "/ ю"))
    assert len(listed.words) == 20_000
    with pytest.raises(TooLarge, match="1 MB of words"):
        listed.to_text()
