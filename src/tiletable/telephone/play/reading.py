"""What a phrase is about: the thing in it that a bot builds, and whether another still says it."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tiletable.tangram.guessing.subjects import find_subject, subjects
from tiletable.words.deck import LANGUAGES, deck_words, english
from tiletable.words.matching.dictionary import load_dictionary
from tiletable.words.matching.emojis import emoji_names, only_emoji
from tiletable.words.matching.lexicon import load_lexicon
from tiletable.words.matching.phrase import Tokens, fold, name_key, split_words

_LONGEST_NAME = 3
# In letters. A shorter word is inside, or a slip away from, too many others.
_SHORTEST_PART = 4
_SHORTEST_TYPO = 5


def load(language: str) -> None:
    """Reads all that `says_the_same` needs from disk."""
    load_lexicon(language)
    _names(language)


def says_the_same(first: str, later: str, language: str) -> bool:
    """Whether both are about one thing, as "a bunny" and "two rabbits on skis" are."""
    gist, other = _gist(first, language), _gist(later, language)
    if things := gist.intersection(_names(language).values()):
        return bool(things & other)
    return bool(gist and other) and (gist <= other or other <= gist)


def _gist(phrase: str, language: str) -> set[str]:
    """Its words up to the first preposition, with the English word for each thing of the deck."""
    words = [token for token in split_words(phrase) if token not in (",", "&")]
    lexicon, (first, *rest) = load_lexicon(language), words or [phrase]
    head = (first, *takewhile(lambda token: fold(token) not in lexicon.prepositions, rest))
    gist = set()
    for start, token in enumerate(head):
        if len(head) == 1 or fold(token) not in lexicon.fillers:
            gist.add(next(_named_at(head, start, language), name_key((token,))))
    return gist


def subject_of(phrase: str, language: str) -> str:
    """The English deck word to build. For a phrase that names none, the one spelt most like it."""
    from tiletable.tangram.designs import designs

    return next(word for word in _readings(phrase, language) if word in designs())


def _readings(phrase: str, language: str) -> Iterator[str]:
    """From the surest to the wildest. Only the table's language has its dictionary loaded."""
    tokens = split_words(phrase)
    lexicon, dictionary = load_lexicon(language), load_dictionary(language, full=True)
    small = lexicon.fillers | lexicon.prepositions | lexicon.conjunctions | lexicon.denials
    words = tuple(token for token in tokens if fold(token) not in small)
    names = _names(language)

    for start, token in enumerate(tokens):
        # "Well" and "face" are small words, but things where a phrase begins with them.
        is_thing = token in words or start == 0
        yield from _named_at(tokens, start, language, shortest=1 if is_thing else 2)
        lemmas = sorted(dictionary.lemmas(token)) if token in words else ()
        yield from (names[key] for lemma in lemmas if (key := name_key((lemma,))) in names)
    for symbol in only_emoji("".join(c for c in phrase if not c.isalnum())):
        yield from filter(None, (english(name, "en") for name in emoji_names(symbol, "en")))
    for other in LANGUAGES:
        yield from (word for n in range(len(words)) for word in _named_at(words, n, other))
    for token in words:
        if found := find_subject(token, language):
            yield subjects()[found.subject].word

    keys = [name_key((word,)) for word in words]
    for word, key in zip(words, keys, strict=True):
        if len(key) >= _SHORTEST_TYPO and not dictionary.lemmas(word):
            typos = process.extract(key, [*names], scorer=OSA.distance, score_cutoff=1)
            yield from (names[name] for name, *_ in typos)
    for key in keys:
        # A Riesenkatze is a cat, and a Katzenklo is at least about one.
        parts = [name for name in names if len(name) >= _SHORTEST_PART and name in key]
        parts.sort(key=lambda name: (not key.endswith(name), -len(name)))
        yield from (names[name] for name in parts)
    longest = max(keys, key=len, default=phrase)
    shuffled = Random(phrase).sample([*names], len(names))  # Or every tie would be a cat.
    yield names[max(shuffled, key=lambda name: OSA.normalized_similarity(name, longest))]


def _named_at(tokens: Tokens, start: int, language: str, shortest: int = 1) -> Iterator[str]:
    """The longest name first, so that an ice cream cone is no ice."""
    names = _names(language)
    for length in range(_LONGEST_NAME, shortest - 1, -1):
        part = tokens[start : start + length]
        if len(part) == length and (key := name_key(part)) in names:
            yield names[key]


@cache
def _names(language: str) -> dict[str, str]:
    """The English word for the `name_key` of each word and alias of a deck."""
    pairs = list(zip(deck_words(language), deck_words(), strict=True))
    aliases = [(alias, original) for word, original in pairs for alias in word.aliases]
    named = [*aliases, *((word.word, original) for word, original in pairs)]
    return {name_key(split_words(name)): original.word for name, original in named}
