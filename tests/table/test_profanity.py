import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tiletable.table.profanity import ProfanityFilter
from tiletable.words.deck import LANGUAGES, deck

FILTER = ProfanityFilter()
RUDE = """
fuck; FUCK you
f u c k; f.u.c.k; fu ck; fuuuuuck; f*ck; f**k; phuck; motherfucker; xXfuckXx; ｆｕｃｋ
ᴅɪᴄᴋ; fu\u200bck; shít; sh1t; $hit; sh!t; sh1t99!; (sh1t); 5h1t; s h i t; shiiiit; shitty; dipshit
a$$; a55; @ss; asshat; big ass; BigDickEnergy; dick69; d1ck; bigdick; b1tch; cunt; c u n t; pеnis
tits; b00bs; n1gg3r; Hitler; slut_99; *shit*; wanker; Moby Dick is shit; kill yourself; Dick's
Arschloch; Scheiße; sch3isse; Hurensohn; Schlampe; fick dich; puta; hijo de puta; coño; cabrón
gilipollas; m1erda; merde; putain; enculé; l'enculé; salope; ta gueule; gros con
"""
INNOCENT = """
Scunthorpe; Penistone; Essex; Sussex; Middlesex; Dickens; Dickinson; Dickman; Hancock; Hitchcock
Cockburn; Cassandra; Assad; Hassan; Anusha; Analise; Ana L.; Anna L; Titus; Yamashita; Harshit
Fukuda; Nazim; Pakistan; Cummings; Sexton; Bonner; Fagin; Dick Van Dyke; Dominique; Monique
class; grass; bass; glasses; assassin; compass; assess; as; peacock; cocktail; cockpit; cockerel
shuttlecock; cocker spaniel; cucumber; cumin; document; grape; grapes; therapist; analysis; canal
Uranus; title; shiitake; shatter; raccoon; Niger; snigger; hello; button; pussycat; pussy cat
Moby Dick; sperm whale; my pen is red; it's hit; this hit; fish it; Room 455; Sam 2010; R2D2
Tischlampe; Barsch; Marsch; dicker Bär; er aß; Wasser; computadora; disputa; cono; pollo; cálculo
gato negro; café con leche; pique-nique; fromage râpé; députe; cul-de-sac; bite; 猫; Саша; 🙂; ***
"""


def _listed(text: str) -> list[str]:
    return text.strip().replace("\n", "; ").split("; ")


def test_rude_words_are_found_in_any_disguise() -> None:
    assert [text for text in _listed(RUDE) if not FILTER.is_rude(text)] == []


def test_innocent_words_and_names_pass() -> None:
    assert [text for text in _listed(INNOCENT) if FILTER.is_rude(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_right_guess_is_hidden(language: str) -> None:
    names = [
        name for card in deck(language) for word in card for name in (word.word, *word.aliases)
    ]
    assert [name for name in names if FILTER.is_rude(name)] == []


def test_added_words_are_hidden_like_the_built_in_ones() -> None:
    added = ProfanityFilter(["Poop", " smelly socks ", "", "うんこ", "💩", "67", "l33t", "snigger"])
    hidden = "poop; POOP!; p o o p; p00p; poooop; poopy; Poophead; MrPoop; a poop; poop123"
    hidden += "; smelly-socks; おおうんこ; I 💩; 67; l33t; snigger"
    assert [text for text in _listed(hidden) if not added.is_rude(text)] == []
    assert [text for text in ("nincompoop", "pop", "socks", "") if added.is_rude(text)] == []
    assert not FILTER.is_rude("poop")


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.text(max_size=30), st.text(max_size=8))
def test_nothing_around_a_rude_word_hides_it(text: str, added: str) -> None:
    assert ProfanityFilter([added]).is_rude(f"{text} and fuck")


def test_judging_a_text_opens_no_file():
    program = """
import sys
from tiletable.table.profanity import ProfanityFilter
is_rude = ProfanityFilter().is_rude
sys.addaudithook(lambda event, args: event == "open" and sys.exit(f"opened {args[0]}"))
assert is_rude("sh1t") and not is_rude("Zoë")
"""
    subprocess.run([sys.executable, "-c", program], check=True)
