"""What a slip is: the cost of typing one string for another, both without case and accents."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import permutations

COMMON = 0.5
"""A doubled, undoubled or swapped letter, or a spelling that sounds the same."""
LIKELY = 0.75
"""A letter left out, or the key next door hit as well or instead."""
_ANY = 1.0
_DOUBLING = 0.4
_SOUND = 0.45
_VOWEL = 0.6
_KEY = 0.7
_HOPELESS = 9.0
_DRIFT = 3

_KEYBOARDS = (
    "qwertyuiop asdfghjkl zxcvbnm",
    "qwertzuiop asdfghjkl yxcvbnm",
    "azertyuiop qsdfghjklm wxcvbn",
    "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    ";;ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
)
_VOWELS = frozenset("aeiouyаеиоуыэюяαεηιουω")
# Spellings that sound alike; 0 stands for nothing.
_EVERYWHERE = """f/ph c/k/ck k/qu c/s/z t/th i/y x/ks/cs
    о/а е/и/я е/э и/ы/й ь/ъ/0 з/с д/т б/п г/к в/ф ж/ш/щ ю/у ι/η/υ/ει/οι ο/ω ε/αι"""
_SOUNDS = {
    "en": """f/gh c/k/ch qu/kw s/sc/ps ss/c x/cks g/j/dg ch/tch/sh ch/ge/dge tu/chu/tchu
        w/wh w/u n/kn/gn r/wr/rh m/mb/mn
        h/0 e/i/y/ie/ee/ea/ey/ei ai/ay/ei/ey/a o/oa/ow/oe oo/u/ou/ew/ue/oe ow/ou or/au/aw/our/oar
        er/ur/ir/or/ar/re/our le/el/al/ul/il/ol ite/ight tion/shun/sion/shon cher/ture us/ous
        ade/aid ane/ain ale/ail ile/ial oi/oy er/a""",
    "de": "f/v/pf v/w i/ie/ih e/a ei/ai eu/au/oi h/0 d/t/dt b/p g/k/ch z/tz/ts x/chs"
    " sch/sh s/sch er/a",
    "es": "b/v g/j h/0 ll/y c/qu s/sc/x g/gu n/m",
    "fr": "o/au/eau e/ai/ei an/en/am/em in/ain/ein ss/c/sc g/j g/gu c/qu h/0 ill/y n/m oi/oa",
    "pt": "ss/c ch/x g/j h/0 n/m",
    "it": "c/ch c/q gl/l h/0",
    "nl": "ij/ei au/ou d/t/dt g/ch f/v",
}
# Here the last vowel tells words apart (regadera, regadero), more of them than dictionaries list.
_LAST_VOWEL_COUNTS = ("es", "it", "pt")


def _next_keys() -> frozenset[str]:
    pairs = set()
    for keyboard in _KEYBOARDS:
        # On a phone the rows are staggered by half a key or not at all.
        keys = [
            (key, row, column + (0, 0.5, 1)[row])
            for row, letters in enumerate(keyboard.split())
            for column, key in enumerate(letters)
        ]
        for (one, row, x), (other, other_row, other_x) in permutations(keys, 2):
            if abs(row - other_row) <= 1 and abs(x - other_x) <= 1:
                pairs.add(one + other)
    return frozenset(pairs)


@cache
def _sound_alikes(language: str) -> dict[str, set[str]]:
    alikes = defaultdict(set)
    for group in f"{_EVERYWHERE} {_SOUNDS.get(language, '')}".split():
        for one, other in permutations(group.replace("0", "").split("/"), 2):
            alikes[one].add(other)
    return dict(alikes)


_NEXT_KEYS = _next_keys()


def allowance(length: int) -> float:
    """How much may go wrong in a word of this many letters."""
    if length < 3:
        return 0
    return {3: 0.7, 4: 0.9, 5: 1.0, 6: 1.1, 7: 1.3, 8: 1.45, 9: 1.5}.get(length, 1.7)


def slip_cost(typed: str, meant: str, language: str) -> float:
    """The cheapest way to have typed one for the other: an edit distance with weights."""
    alikes = _sound_alikes(language)
    # Outside English, a wrong letter from nowhere often makes a word that the dictionaries lack.
    penalty = 0 if language == "en" else 0.35
    costs = {(0, 0): 0.0}
    for i in range(len(typed) + 1):
        for j in range(max(i - _DRIFT, 0), min(i + _DRIFT, len(meant)) + 1):
            if i or j:
                costs[i, j] = min(
                    costs.get((i - used, j - wanted), _HOPELESS) + cost + penalty * (cost >= _ANY)
                    for used, wanted, cost in _last_steps(typed, meant, i, j, alikes)
                )
    cost = costs.get((len(typed), len(meant)), _HOPELESS)
    if language in _LAST_VOWEL_COUNTS and typed[:-1] in (meant, meant[:-1]) and cost == _VOWEL:
        return _KEY if typed[-1] + meant[-1] in _NEXT_KEYS else _HOPELESS
    return round(cost, 2)


def _last_steps(
    typed: str, meant: str, i: int, j: int, alikes: dict[str, set[str]]
) -> Iterator[tuple[int, int, float]]:
    """The ways to arrive at typed[:i] for meant[:j]: the letters each takes, and its cost."""
    if i:
        yield 1, 0, _added(typed, i - 1)
    if j:
        yield 0, 1, _dropped(meant, j - 1)
    if i and j:
        yield 1, 1, _replaced(typed[i - 1], meant[j - 1], first=j == 1)
    if i > 1 and j > 1 and typed[i - 2 : i] == meant[j - 2 : j][::-1]:
        yield 2, 2, COMMON
    if i > 2 and j > 2 and typed[i - 3 : i] == meant[j - 3 : j][::-1]:
        yield 3, 3, _ANY
    for size in range(min(j, 4) + 1):
        for alike in alikes.get(meant[j - size : j], ()):
            if typed.endswith(alike, 0, i):
                yield len(alike), size, _SOUND


def _beside(word: str, index: int) -> str:
    return word[max(index - 1, 0) : index] + word[index + 1 : index + 2]


def _added(typed: str, index: int) -> float:
    letter, beside = typed[index], _beside(typed, index)
    if letter in beside:
        return _DOUBLING
    if index and letter in _VOWELS:
        return _VOWEL
    return _KEY if any(letter + other in _NEXT_KEYS for other in beside) else _ANY


def _dropped(meant: str, index: int) -> float:
    letter = meant[index]
    if letter in _beside(meant, index):
        return _DOUBLING
    if index == 0 or len(meant) <= 3:
        return _ANY
    if letter == "e" and index == len(meant) - 1:
        return _SOUND
    return _VOWEL if letter in _VOWELS else _KEY


def _replaced(typed: str, meant: str, *, first: bool) -> float:
    if typed == meant:
        return 0
    if typed in _VOWELS and meant in _VOWELS:
        return _VOWEL
    return _KEY if typed + meant in _NEXT_KEYS else _ANY + 0.2 * first
