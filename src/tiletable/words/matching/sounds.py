"""How a word sounds, roughly, so that a child's spelling of it can be recognised."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from tiletable.words.matching.phrase import fold

# Each rule is pattern:replacement, applied in order. V is any vowel, and C any consonant.
# A capital in a replacement is a sound with no letter of its own: S as in ship, T as in thin.
_RULES = {
    "en": r"""(C)\1:\1 ^[kgp]n:n ^wr:r ^p(?=[st]): ^x:z ^isl:il ear(?=[tdln]|ch):ar
    ^(y(?=oo|u)|e(?=u)): wh:w rh:r mb$:m mn$:m gn$:n ph:f (?<=[ao]u)gh$:f igh:i (?<=V)gh: gh:g
    sch:sk ch(?=[rl]):k x:ks qu:kw q:k (?<=..)[tsc]i(?=[aou]):S (?<=..)tu(?=r|a):Su t?ch:S sh:S th:T
    dg:j gu(?=[ei]):G g(?=[eiy]):j G:g c(?=[eiy]):s c:k z:s st(?=le|en):s (?<=[ao])l(?=[km]):
    (?<=V)[wy](?!V): (?<=.)h(?!V): (?<=C)([lr])e(?=s?$):e\1 (?<=..C)e(?=[sd]?$): (?<=C)y|y(?!V):i
    (VC+)V+(?=rs?$):\1e (?<=V)r(?!V): ee|ea|ie|ei:i oo|ou|ue:u oa|oe|au:o ai:a""",
    "de": r"""sch|sh:S ^s(?=[pt]):S chs|x|cks:ks ph|pf|v|w(?!V):f qu:kw ^ch(?=[aor]):k ch:X ig$:iX
    c(?=[ei]):z ck|c:k t+[sz]:z dt|th:t (?<=V)h: ie|y:i a[ij]|ej:ei oi|oj:eu ae:e oe:o ue:u
    (?<=C)er(?!V):a (?<=V)r(?!V):a (?<=..C)e(?=[ln]$): b(?![aeioulr]):p d(?![aeiour]):t
    (?<!n)g(?![aeioulr]):k w:f""",
    "es": r"""ch|sh:S h: v:b g(?=[ei]):j gu(?=[ei]):g qu|q:k c(?=[ei])|z:s c:k x:ks ll:y y(?!V):i
    ^i(?=V):y ni(?=V):n m(?=[bpf]):n w:gu ^u(?=V):gu""",
    "fr": r"""ph:f s?ch(?![rl])|sh:S h: (?<=V)s(?=V):z s?c(?=[eiy]):s ge(?=[ao])|g(?=[eiy]):j
    gu(?=[eiy]):g qu|c|q:k (?<=..)[sx]$: x:ks (?<=..)(er|ez|et)$:e (?<=..)[tdp]$: ti(?=on):si gn:ni
    (?<=V)il+(?=V|$):j ill:ij y:i j(?=e?$):i e?au:o o[iy]|oua|wa:oa o?eu:e (C)\1:\1
    (?:[ae]?i|u)[nm](?!V):I [ae][nm](?!V):A o[nm](?!V):O [ae]i:e (?<=..)e+$:""",
}
LANGUAGES = frozenset(_RULES)
# What the plain letters would lose.
_ACCENTS = str.maketrans({"ç": "ss", "ä": "e"})
_VOWELS = re.compile("[aeiouAIO]+")
_DOUBLED = re.compile(r"(.)\1+")
# In English, people's misspellings are this far off by `distance`, for each length of word.
_ENGLISH_REACH = (0, 0, 0, 1, 2, 3, 3.5, 4.5, 5.5, 6.5)
# The other languages are spelt more as they sound, and only a long word may have a sound wrong.
_LONG = 8


@lru_cache(4096)
def sound(word: str, language: str) -> str:
    return sounds_of([word], language)[0]


def sounds_of(words: Iterable[str], language: str) -> list[str]:
    spoken = fold("\n".join(words).replace("äu", "eu").translate(_ACCENTS))
    for pattern, replacement in _rules(language):
        spoken = pattern.sub(replacement, spoken)
    return _DOUBLED.sub(r"\1", spoken).split("\n")


def sounds_like(typed: str, meant: str, language: str) -> bool:
    if language not in LANGUAGES or not (typed + meant).isalpha():
        return False
    one, other = sound(typed, language), sound(meant, language)
    if one == other:
        return len(meant) > 3
    starts_alike = one[:1] == other[:1] or typed[0] == meant[0]
    if language != "en":
        one_edit = OSA.distance(one, other) == 1 and one[-1:] == other[-1:]
        return starts_alike and one_edit and len(other) >= _LONG
    # English may spell an unstressed vowel with any letter.
    if len(other) > 4 and _VOWELS.sub("a", one) == _VOWELS.sub("a", other):
        return True
    reach = _ENGLISH_REACH[min(len(meant), len(_ENGLISH_REACH) - 1)]
    return starts_alike and distance(typed, meant, language) <= reach


def distance(typed: str, meant: str, language: str) -> float:
    """The edits between their letters, their consonants and, counting half, all their sounds."""
    one, other = sound(typed, language), sound(meant, language)
    return OSA.distance(typed, meant) + consonant_edits(one, other) + OSA.distance(one, other) / 2


def consonant_edits(one: str, other: str) -> int:
    """Between two sounds."""
    return OSA.distance(_VOWELS.sub("", one), _VOWELS.sub("", other))


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    expanded = _RULES[language].replace("V", "[aeiouy]").replace("C", "[b-df-hj-np-tv-xzST]")
    rules = (rule.rsplit(":", 1) for rule in expanded.split())
    return [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in rules]
