"""Words that have two accepted spellings."""

import re

from tiletable.words.matching.english import american

# German and French.
_STEMS = {
    "phot": "fot",
    "graph": "graf",
    "phon": "fon",
    "delphin": "delfin",
    "phantas": "fantas",
    "joghurt": "jogurt",
    "kanguruh": "kanguru",
    "spaghetti": "spagetti",
    "thunfisch": "tunfisch",
    "panther": "panter",
    "cuillere": "cuiller",
    "nenuphar": "nenufar",
    "oignon": "ognon",
    "clef": "cle",
}
_STEM = re.compile("|".join(f"{stem}{'(?=s?$)' * (stem == 'clef')}" for stem in _STEMS))


def usual_spelling(word: str, language: str) -> str:
    """A key that is the same for both spellings of a word without case and accents."""
    if language == "en":
        return american(word)
    return _STEM.sub(lambda found: _STEMS[found[0]], word)
