import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tiletable.words.deck import Word
from tiletable.words.matching import guess_key, load_matcher, matches

RIGHT = {
    "form": "Cat |cat; a cat?|cat; tshirt|T-shirt; jack’o’lantern|jack-o'-lantern; ｃａｔ|cat; "
    "cat 🐱|cat; 🐱|🐱; l’étoile|étoile; salt & pepper|salt and pepper; "
    "Eiffel tower|the Eiffel Tower",
    "accents": "pinata|piñata; Fussball|Fußball; Loewe|Löwe; Lowe|Löwe; coeur|cœur; елка|ёлка; "
    "ΣΚΥΛΟΣ|σκύλος; ねこ|ネコ",
    "number": "The Mice|mouse; leaves|leaf; cacti|cactus; boot|boots; people|person; pianos|piano; "
    "trunks|trunk; wine glass|wine glasses; cups of tea|cup of tea; larvae|larva; yo-yos|yo-yo",
    "number abroad": "Haeuser|Haus; Hände|Hand; Eier|Ei; yeux|œil; chevaux|cheval; peces|pez; "
    "Bären|Bär; кошки|кошка; люди|человек; γάτες|γάτα",
    "spellings": "aeroplanes|airplane; colour|color; sabre|saber; tyre|tire; Photo|Foto; clef|clé",
    "typos": "elephnat|elephant; girrafe|giraffe; hoise|house; dgo|dog; sissors|scissors; "
    "ballon|balloon; elephnats|elephant; ice craem|ice cream; tigre|tiger; mirrow|mirror",
    "two plurals": "cacti|cactuses; persons|people",
    "other languages": "torri|torre; bomen|boom; de l’eau|eau; CDs|CD; algae|alga",
    "typo and plural": "buterflies|butterfly; sandwitches|sandwich; sissor|scissors",
    "listed misspellings": "calender|calendar; ukelele|ukulele; astroid|asteroid; appel|apple; "
    "racoon|raccoon",
    "typos abroad": "Fahrad|Fahrrad; Pfred|Pferd; chatau|château; cavallo|caballo; сабака|собака",
    "by sound": "sizzers|scissors; sizers|scissors; dynasor|dinosaur; skwirl|squirrel; "
    "elifent|elephant; yoonicorn|unicorn; Hupschrauba|Hubschrauber; Flukzoik|Flugzeug; "
    "vayena|ballena; elicoptero|helicóptero; wazo|oiseau; dinozor|dinosaure",
    "numbers": "eight|8; 8|eight; twenty one|21; a hundred and one|101; one thousand|1,000; "
    "nineteen eighty-four|1984; first|1st; 3 little pigs|three little pigs; zwoelf|12; "
    "hundert|100; 32|treinta y dos; quatre-vingt-dix|90; 8️⃣|eight",
    "and": "Katz & Maus|Katz und Maus; mac n cheese|mac and cheese; rock'n'roll|rock and roll; "
    "sal + pimienta|sal y pimienta; sel et poivre|sel & poivre",
    "emoji": "🐱|cat; 🐱🐱|cat; 🚀!|rocket; 👍🏽|thumbs up; ❤️|heart; 🦖|dinosaur; 🚲|bicycle; "
    "🐞|ladybug; 🧙‍♀️|Hexe; cat|🐱; 🐶|Hund; 🐯|Tiger; 🏠|casa; 🌳|arbre",
    "synonyms": "bike|bicycle; bicycle|bike; fridge|refrigerator; spaceship|rocket; "
    "Oma|Großmutter; nevera|frigorífico; frigo|réfrigérateur",
}
WRONG = {
    "real words": "horse|house; desert|dessert; angle|angel; sward|sword; dire|dice; "
    "leak|leek; hot dig|hot dog; ice scream|ice cream; light horse|lighthouse",
    "real words abroad": "Kirche|Kirsche; Ratte|Rate; Küche|Kuchen; poison|poisson; monter|montre; "
    "bain|pain; pero|perro; regadero|regadera; кит|кот; γάλα|γάτα; かき|かぎ; ม้า|มา",
    "not number": "glass|glasses; new|news; news|new; princes|princess; plane|plan; kinder|kind; "
    "Schranke|Schrank; bares|bar; glasses|glass; trunk|trunks; "
    "ran|run; fishing|fish; niña|niño; кошку|кошка; lunette|lunettes; spectacle|spectacles",
    "lists": "cat dog|cat; cat, dog|dog; cat or dog|cat; sun, flower|sunflower",
    "parts": "light|lighthouse; ice|ice cream; catfish|cat; starfish|fish",
    "no typos": "pockett|rocket; carot|carol; ct|cat; 1985|1984; Apollo 12|Apollo 11; C|C++; "
    "R2D3|R2D2",
    "rare words": "glazier|glacier; envelop|envelope; dragoon|dragon; fief|fife; bovina|bobina",
    "not by sound": "knight|night; hoarse|horse; Charmeleon|Charmander; fire trane|fire truck; "
    "dinosor egg|dinosaur; baca|vaca; verre|ver",
    "numbers": "eighty|8; 18|eight; twenty one|one; siebzehn|16; vingt deux|vingt; 1|1/2; 2|1/2",
    "emoji": "🐶|cat; 🐱🐶|cat; 🌭|dog; 🚦|light; 🐱|face; 🐶|Katze; dog|🐱",
    "kinds": "rose|tulip; sunset|sunrise",
    "nothing": "|cat; the|cat; ???|猫; ???|???; |",
}


def _pairs(text: str) -> list[list[str]]:
    return [pair.split("|") for pair in text.split("; ")]


@pytest.mark.parametrize("kind", RIGHT)
def test_right_guesses(kind: str) -> None:
    assert [pair for pair in _pairs(RIGHT[kind]) if not matches(*pair)] == []


@pytest.mark.parametrize("kind", WRONG)
def test_wrong_guesses(kind: str) -> None:
    assert [pair for pair in _pairs(WRONG[kind]) if matches(*pair)] == []


def test_aliases_are_forgiven_as_much_as_the_word() -> None:
    assert matches("the sofas", "chesterfield", aliases=["sofa"])
    assert not matches("soda", "chesterfield", aliases=["sofa"])
    assert not matches("sofa", "chesterfield")


def test_a_deck_word_brings_its_aliases() -> None:
    assert matches("bunnies", "rabbit")
    assert matches("Kaninchen", "Hase", language="de")
    assert not matches("Kaninchen", "Hase", language="en")


def test_the_language_decides_what_is_a_word() -> None:
    assert matches("tabel", "table", language="en")
    assert matches("Pläne", "plan", language="de")
    assert not matches("plane", "plan", language="en")
    assert matches("elephnat", "elephant", language="tlh")


def test_a_very_long_guess_is_wrong() -> None:
    assert not matches("cat" + "!" * 100_000, "cat")


def test_equal_guesses_share_a_key() -> None:
    assert len({guess_key(text) for text in ("Ice-Cream", "an ice cream!", " icecréam")}) == 1
    different = ("sunflower", "sun, flower", "sun", "?", "!", "🐱", "🐶")
    assert len(set(map(guess_key, different))) == len(different)


def test_only_a_near_miss_loads_a_dictionary() -> None:
    script = (
        "import sys; from tiletable.show_and_tile import matches;"
        "assert matches('A Cat', 'cat') and not matches('submarine', 'cat');"
        "print(sorted({'wordfreq', 'simplemma'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_loaded_matcher_has_the_dictionaries_of_the_main_languages_of_its_list() -> None:
    animals = ["Schmetterling", "Eichhörnchen", "Maus", "Pferd", "Kuh", "Vogel", "???"] * 3
    matcher = load_matcher([Word(name) for name in (*animals, "мышка")], None)
    assert matcher.speller.full_languages == {"de", "en"}
    assert matcher.matches("Schmeterling", "Schmetterling")
    assert matcher.matches("Mäuse", "Maus")
    assert matcher.matches("мышкка", "мышка")
    assert not matcher.matches("мишка", "мышка")


def test_an_english_list_loads_no_other_language() -> None:
    script = (
        "from tiletable.words.matching import dictionary, load_matcher;"
        "from tiletable.words.deck import Word;"
        "names = ['seahorse', 'the Eiffel Tower', 'goldfish', 'fish'];"
        "matcher = load_matcher(list(map(Word, names)), None);"
        "assert matcher.matches('seahrose', 'seahorse') and matcher.matches('bunny', 'rabbit');"
        "assert not matcher.matches('goldfish', 'fish');"
        "print(len(dictionary._loaded))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "1"


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.text(max_size=12), st.text("abcé '-1*猫\u0301", max_size=8))
def test_outer_spaces_and_case_never_count(guess: str, word: str) -> None:
    for typed in (guess, word[1:] + word[:1]):
        assert matches(typed, word, language="en") == matches(f" {typed} ", word, language="en")
    assert matches(word.upper(), word, language="en") == any(map(str.isalnum, word))
