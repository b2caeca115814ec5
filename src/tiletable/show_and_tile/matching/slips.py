"""What a slip is: the cost of typing one string for another, both without case and accents."""

from collections import defaultdict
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

_KEYBOARDS = (
    "qwertyuiop asdfghjkl zxcvbnm",
    "qwertzuiop asdfghjkl yxcvbnm",
    "azertyuiop qsdfghjklm wxcvbn",
    "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    ";;ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
)
_VOWELS = frozenset("aeiouyаеиоуыэюяαεηιουω")
# Groups that sound alike in some language; 0 stands for nothing.
_SOUNDS = """
    f/ph/v f/gh c/k/ck/ch c/k/qu/q c/s/z/sc s/ss/c/z x/ks/cks/cs/chs/gs g/j/dg ch/tch/sh/sch
    w/wh w/v/b w/u n/kn/gn r/wr/rh t/th/d/dt m/mb/mn h/0 i/y/ie/ee/ea/ey/ei ai/ay/ei/ey/a/e
    o/oa/ow/ou/au/eau oo/u/ou/ew/ue ow/ou/au or/au/aw/our er/ur/ir/or/ar/re le/el/al/ul
    ite/ight tion/shun/sion/shon cher/ture ll/y z/tz/ts eu/oi/au an/en/am/em in/ain/ein g/gu
    о/а е/и/я/э и/ы/й ь/ъ/0 з/с д/т б/п г/к в/ф ж/ш/щ ю/у ι/η/υ/ει/οι ο/ω ε/αι
"""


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


def _sound_alikes() -> dict[str, set[str]]:
    alikes = defaultdict(set)
    for group in _SOUNDS.split():
        for one, other in permutations(group.replace("0", "").split("/"), 2):
            alikes[one].add(other)
    return dict(alikes)


_NEXT_KEYS = _next_keys()
_SOUND_ALIKES = _sound_alikes()


def allowance(length: int) -> float:
    """How much may go wrong in a word of this many letters."""
    if length < 3:
        return 0
    return {3: 0.7, 4: 0.9, 5: 1.0, 6: 1.1, 7: 1.3, 8: 1.45, 9: 1.5}.get(length, 1.7)


def slip_cost(typed: str, meant: str) -> float:
    """The cheapest way to have typed one for the other: an edit distance with weights."""
    costs = [[0.0] * (len(meant) + 1) for _ in range(len(typed) + 1)]
    for i in range(len(typed) + 1):
        for j in range(len(meant) + 1):
            if i or j:
                costs[i][j] = 9 if abs(i - j) > 3 else _cheapest(costs, typed, meant, i, j)
    return round(costs[-1][-1], 2)


def _cheapest(costs: list[list[float]], typed: str, meant: str, i: int, j: int) -> float:
    ways = []
    if i:
        ways.append(costs[i - 1][j] + _added(typed, i - 1))
    if j:
        ways.append(costs[i][j - 1] + _dropped(meant, j - 1))
    if i and j:
        ways.append(costs[i - 1][j - 1] + _replaced(typed[i - 1], meant[j - 1], first=j == 1))
    if i > 1 and j > 1 and typed[i - 2 : i] == meant[j - 2 : j][::-1]:
        ways.append(costs[i - 2][j - 2] + COMMON)
    for size in range(min(j, 4) + 1):
        for alike in _SOUND_ALIKES.get(meant[j - size : j], ()):
            if typed.endswith(alike, 0, i):
                ways.append(costs[i - len(alike)][j - size] + _SOUND)
    return min(ways)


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
