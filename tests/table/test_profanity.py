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
RUDE_KINDS = """
spic; Spics; raghead; rag head; gook; Kanake; sudaca; bougnoule; négro; kike; Judensau; youpin
nigg; n1gg; niqqa; gouine; Schwuchtel; bollera; libtard; Spasti; subnormal
neonazi; Nazischwein; swastika; Hakenkreuz; HitlerFan; 卐; 1488; Möse
pisspot; cumslut; dickweed; crackwhore; arschlecker; Hurenbock; hijoputa; caraculo; emmerdeur
shitgibbon; wankpuffin; Fickschnitzel; Kackvogel; AdolfHitler; nuttensohn
🖕; 🖕🏿; Tom 🖕🏻; 🍆 💦; 👉🏽👌🏽; 8=====D
"""
RUN_TOGETHER = """
Chi Nga; chi nga; Chi-Nga; Shi T; Wan K.; Anu S; Peni S; Naz I; Phuc K; P. Aki; S. Lutz; Mari Ca
Mabi Te; Kana Ke; Mo Ng; put a hat on; pen is; an us; who're; go ok; Ana Lopez
"""
CUT_ON_PURPOSE = """
f uck; fuc k; fu cking; sh it; di ck; c unt; b itches; nig ger; n igga; hit ler; pe n is; s p i c
"""
EVERYDAY = """
spice; Spicer; Nigel; Nigeria; night; Nighat; Craghead; Ashkenazi; Pissarro; Wankel; Shital; Mose
Nigar; Nazish; Slutsky; Schwank; swank; superarse
rapping; annals; putto; penne; goodie; whittler; squawking; sandwichs; Sextant; sextante
pissenlit; tunique; carottes râpées; ratón; Broschüre; 👍🏿; 🍆; 👌; Sam 1988
"""


def _listed(text: str) -> list[str]:
    return text.strip().replace("\n", "; ").split("; ")


def test_rude_words_are_found_in_any_disguise() -> None:
    assert [text for text in _listed(RUDE) if not FILTER.is_rude(text)] == []


def test_innocent_words_and_names_pass() -> None:
    assert [text for text in _listed(INNOCENT) if FILTER.is_rude(text)] == []


@pytest.mark.parametrize("texts", [RUDE_KINDS, CUT_ON_PURPOSE])
def test_slurs_compounds_signs_and_cut_words_are_found(texts: str) -> None:
    assert [text for text in _listed(texts) if not FILTER.is_rude(text)] == []


@pytest.mark.parametrize("texts", [RUN_TOGETHER, EVERYDAY])
def test_what_only_resembles_a_rude_word_passes_even_as_a_name(texts: str) -> None:
    assert [text for text in _listed(texts) if FILTER.is_rude_name(text)] == []


@pytest.mark.parametrize("text", ["en retard", "gato negro", "trop tard", "Schwanz", "bellend"])
def test_a_word_that_is_everyday_in_one_language_is_a_guess_but_no_name(text: str) -> None:
    assert (FILTER.is_rude(text), FILTER.is_rude_name(text)) == (False, True)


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
