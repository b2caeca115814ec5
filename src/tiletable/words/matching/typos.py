"""Whether a guess is a typo: near the word by a weighted edit distance, and no word itself."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, permutations, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tiletable.words.matching.dictionary import Dictionary
from tiletable.words.matching.phrase import Tokens, fold, unaccented

COMMON = 0.5  # The most that a doubled, swapped or sound-alike letter costs.
_LIKELY = 0.75  # The most that a dropped letter or a neighbouring key costs.
ARBITRARY = 1.0
_DOUBLED, _SOUND, _VOWEL, _KEY, _IMPOSSIBLE = 0.4, 0.45, 0.6, 0.7, 9.0
_ALLOWED_BY_LENGTH = (0, 0, 0, 0.7, 0.9, 1.0, 1.1, 1.3, 1.45, 1.5, 1.7)
_FRENCH_VERB = re.compile("(...+?)(?:ee?s?|e[rz]|ent|ons|a[ist]?|ai[st]|ant|iez|era)")
_INNER_VOWEL = re.compile(r"\B[aeiou]\B")
_VOWELS = "aeiouyаеиоуыэюяαεηιουω"
_KEYBOARDS = """qwertyuiop asdfghjkl zxcvbnm | qwertzuiop asdfghjkl yxcvbnm | azertyuiop qsdfghjklm
    wxcvbn | йцукенгшщзхъ фывапролджэ ячсмитьбю | ;;ερτυθιοπ ασδφγηξκλ ζχψωβνμ |"""
_NEIGHBOURS = {  # A key touches the next one and two in the row below.
    frozenset((key, other))
    for row, below in pairwise(_KEYBOARDS.split())
    for x, key in enumerate(row)
    for other in row[x + 1 : x + 2] + below[max(x - 1, 0) : x + 1]
}
# Spellings that sound alike. In h/ the letter is silent.
_SOUNDS_EVERYWHERE = """f/ph c/k/ck k/qu c/s/z t/th i/y x/ks/cs
    о/а е/и/я е/э и/ы/й ь/ъ/ з/с д/т б/п г/к в/ф ж/ш/щ ю/у ι/η/υ/ει/οι ο/ω ε/αι"""
_SOUNDS = {
    "en": """f/gh c/k/ch qu/kw s/sc/ps ss/c x/cks g/j/dg ch/tch/sh ch/ge/dge tu/chu/tchu w/wh w/u h/
    n/kn/gn r/wr/rh m/mb/mn e/i/y/ie/ee/ea/ey/ei ai/ay/ei/ey/a o/oa/ow/oe oo/u/ou/ew/ue/oe ow/ou
    or/au/aw/our/oar er/ur/ir/or/ar/re/our le/el/al/ul/il/ol ite/ight tion/shun/sion/shon cher/ture
    us/ous ade/aid ane/ain ale/ail ile/ial oi/oy er/a""",
    "de": "f/v/pf v/w i/ie/ih e/a er/a ei/ai eu/au/oi h/ d/t/dt b/p g/k/ch z/tz/ts x/chs s/sch/sh",
    "es": "b/v g/j h/ ll/y c/qu s/sc/x g/gu n/m",
    "fr": "o/au/eau e/ai/ei an/en/am/em in/ain/ein ss/c/sc g/j g/gu c/qu h/ ill/y n/m oi/oa",
    "pt": "ss/c ch/x g/j h/ n/m",
    "it": "c/ch c/q gl/l h/",
    "nl": "ij/ei au/ou d/t/dt g/ch f/v",
}


def is_typo(typed: Tokens, meant: Tokens, known: Dictionary, rivals: list[Dictionary]) -> bool:
    """`rivals` are other languages that the word may be in."""
    text, word = "".join(typed), "".join(meant)
    if re.search(r"\d", word) and re.findall(r"\d", word) != re.findall(r"\d", text):
        return False
    if spells_other_words(typed, meant, known, rivals, _DOUBLED):
        return False  # Even as the likeliest typo, so its cost need not be worked out.
    plain, targets, length = fold(text), unaccented(word), len(fold(word))
    if length > 4 and plain.endswith("s") != word.endswith("s"):  # A typo and a plural at once.
        plurals = {re.sub("(?<![aeou])y$", "ie", each) + "s" for each in targets}
        targets |= {each[:-1] for each in targets} if word.endswith("s") else plurals
    cost = min(_cost(plain, each, known.language) for each in targets)
    if cost and any(fold(letter) != letter and letter not in word + "ς" for letter in text):
        cost += 0.2  # Accents are typed on purpose.
    if not 0 < cost <= _ALLOWED_BY_LENGTH[min(length, 10)]:  # 0 is an s that made no plural.
        return False
    if spells_other_words(typed, meant, known, rivals, cost):
        return False
    return cost <= _LIKELY or not _is_nearer_another_word(plain, fold(word), known)


def spells_other_words(
    typed: Tokens, meant: Tokens, known: Dictionary, rivals: list[Dictionary], cost: float
) -> bool:
    """Whether all that differs from what was meant is words in their own right."""
    changed = [token for token in typed if fold(token) not in map(fold, meant)] or list(typed)
    was = next((token for token in meant if token not in typed), "".join(meant))
    if all(_is_word(token, was, cost, known) for token in changed):
        return True
    return any(min(map(rival.zipf, changed)) >= 3.2 for rival in rivals if rival.zipf(was))


def _is_word(typed: str, meant: str, cost: float, known: Dictionary) -> bool:
    """The likelier the typo, the more often a word must be written to be taken as meant."""
    zipf, lemmas = known.zipf(typed), known.lemmas(typed)
    rank = 0 if cost <= COMMON else 1 if cost <= _LIKELY else 2
    # A name, slang or a foreign word. A misspelling is written far less often than its word.
    well_listed = known.full and known.language in ("en", "de", "es", "ru")
    unlisted = (4.3, 4.0, 2.6) if well_listed else (3.3, 3.0, 3.0)
    if zipf >= max(unlisted[rank], known.zipf(meant) - 1.2):
        return True
    familiarity = max([zipf, *(known.zipf(lemma) - 1.2 for lemma in lemmas)])
    if known.language == "en" and lemmas:
        # Some misspellings are listed, such as racoon, appel and calender.
        vowel = len(typed) > 6 and _INNER_VOWEL.sub("", typed) == _INNER_VOWEL.sub("", meant)
        suspect = (vowel or sorted(typed) == sorted(meant)) and zipf < known.zipf(meant) - 1
        bar = 2.6 if suspect else (1.9, 1.1, 0)[rank]
        return familiarity >= (3.0 if cost == _DOUBLED and len(typed) < len(meant) else bar)
    # The dictionary lacks most forms of rare French verbs, and most nouns have one: baguez, lugea.
    verb = _FRENCH_VERB.fullmatch(fold(typed)) if known.language == "fr" and rank > 0 else None
    if verb and (fold(meant) in (verb[1], verb[1] + "e") or known.lemmas(verb[1] + "er")):
        return True
    # A common typo outweighs a form of a rare verb, but not a rare noun or its feminine: bovina.
    return any(rank > 0 or familiarity > 0 or lemma[:-1] == typed[:-1] for lemma in lemmas)


def _is_nearer_another_word(typed: str, meant: str, known: Dictionary) -> bool:
    """Whether this is a common typo for some other everyday word: carot is not carol."""
    near = process.extract_iter(typed, known.commonest, scorer=OSA.distance, score_cutoff=1)
    words = (word for word, _, _ in near if known.zipf(word) >= known.zipf(meant) - 0.5)
    others = (word for word in words if not word.startswith(meant))
    return any(_cost(typed, other, known.language) <= COMMON for other in others)


def _cost(typed: str, meant: str, language: str) -> float:
    """An edit distance in which the mistakes that people make cost less."""
    pairs = _alike(language)
    sounds = [(wrong, right) for wrong, right in pairs if wrong in typed and right in meant]
    costs = defaultdict(lambda: _IMPOSSIBLE, {(0, 0): 0.0})
    for i, j in product(range(len(typed) + 1), range(len(meant) + 1)):
        if costs[i, j] > _ALLOWED_BY_LENGTH[-1]:
            continue
        for applies, used, wanted, cost in _edits(typed, meant, i, j, sounds, language):
            if applies:
                costs[i + used, j + wanted] = min(costs[i + used, j + wanted], costs[i, j] + cost)
    cost = round(costs[len(typed), len(meant)], 2)
    # Here the last vowel tells more words apart than the dictionary lists: regadera, regadero.
    if language in ("es", "it", "pt") and typed[:-1] in (meant, meant[:-1]) and cost == _VOWEL:
        return _KEY if {typed[-1], meant[-1]} in _NEIGHBOURS else _IMPOSSIBLE
    return cost


@cache
def _alike(language: str) -> list[tuple[str, ...]]:
    groups = f"{_SOUNDS_EVERYWHERE} {_SOUNDS.get(language, '')}".split()
    return [pair for group in groups for pair in permutations(group.split("/"), 2)]


def _edits(
    typed: str, meant: str, i: int, j: int, sounds: list[tuple[str, str]], language: str
) -> Iterator[tuple[bool, int, int, float]]:
    """Each edit at typed[i] and meant[j]: if it applies, the letters it takes of each, its cost."""
    got, wanted = typed[i : i + 1], meant[j : j + 1]
    beside = typed[max(i - 1, 0) : i] + typed[i + 1 : i + 2]
    droppable = j > 0 and len(meant) > 3
    # Outside English, an arbitrary letter often makes a word that the dictionary lacks.
    arbitrary = ARBITRARY if language == "en" else 1.35
    yield got == wanted, 1, 1, 0
    yield got in _VOWELS and wanted in _VOWELS, 1, 1, _VOWEL  # A wrong letter.
    yield {got, wanted} in _NEIGHBOURS, 1, 1, _KEY
    yield True, 1, 1, arbitrary if j > 0 else arbitrary + 0.2
    yield got in beside, 1, 0, _DOUBLED  # An extra letter.
    yield i > 0 and got in _VOWELS, 1, 0, _VOWEL
    yield any({got, other} in _NEIGHBOURS for other in beside), 1, 0, _KEY
    yield True, 1, 0, arbitrary
    yield meant.startswith(wanted, j + 1), 0, 1, _DOUBLED  # A missing letter.
    yield droppable and meant[j:] == "e", 0, 1, _SOUND
    yield droppable, 0, 1, _VOWEL if wanted in _VOWELS else _KEY
    yield True, 0, 1, arbitrary
    yield typed[i : i + 2] == meant[j : j + 2][::-1], 2, 2, COMMON  # Swapped letters.
    yield typed[i : i + 3] == meant[j : j + 3][::-1], 3, 3, arbitrary
    for wrong, right in sounds:
        if typed.startswith(wrong, i):
            yield meant.startswith(right, j), len(wrong), len(right), _SOUND
