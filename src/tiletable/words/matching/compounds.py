"""Tells a kind of a thing (pirate ship, Piratenschiff) from another thing (hot dog, Seepferd)."""

from collections.abc import Iterable
from typing import NamedTuple

from tiletable.words.matching.dictionary import Dictionary
from tiletable.words.matching.lexicon import load_lexicon
from tiletable.words.matching.names import Taken
from tiletable.words.matching.phrase import Tokens, fold, name_key

_ENDINGS = {"en": ("", "s", "es"), "de": ("", "e", "n", "en", "er", "s", "es")}
_SHORTEST_PART = 3
# A compound that is written as one word this often has a meaning of its own.
_LEXICALISED_ZIPF = 2.3
_EVERYDAY_ZIPF = 3.5
_REACH = 3  # How many words a compound may have on each side of its head.


class Compounds(NamedTuple):
    known: Dictionary
    taken: Taken  # Seen from all the names of the word that is to be guessed.

    def is_other_thing(self, key: str) -> bool:
        """Whether this is the key of some other word of the list or the deck."""
        things = load_lexicon(self.known.language).things
        return self.taken.is_other_name(key) or (key in things and key not in self.taken.own)

    def changes_meaning(self, before: Tokens, head: Tokens, after: Tokens) -> bool:
        """Whether the head and some of the words next to it are the name of another thing."""
        lefts = [before[len(before) - size :] for size in range(min(len(before), _REACH) + 1)]
        rights = [after[:size] for size in range(min(len(after), _REACH) + 1)]
        return any(
            self._is_lexicalised(left, head, right)
            for left in lefts
            for right in rights
            if left or right
        )

    def head_of(self, token: str, names: Iterable[str]) -> str:
        """The name that a closed compound is a kind or a likeness of, or else the token itself."""
        lexicon, word = load_lexicon(self.known.language), fold(token)
        for name in names:
            if len(name) < _SHORTEST_PART or fold(name) not in word:
                continue
            if self.known.is_noun(token) and word == fold(name) + "es":
                return name  # Der Kopf eines Pferdes
            for form in (fold(name) + ending for ending in _ENDINGS.get(self.known.language, ())):
                if word.endswith(form) and self._is_kind(token, token[: -len(form)], name):
                    return name
                rest = word.removeprefix(form)
                is_likeness = rest != word and rest in lexicon.likenesses
                if is_likeness and not self._is_lexicalised((), (name,), (rest,)):
                    return name
        return token

    def _is_kind(self, token: str, modifier: str, name: str) -> bool:
        known, lexicon = self.known, load_lexicon(self.known.language)
        if self._is_lexicalised((modifier,), (name,), ()):
            return False
        if name_key((modifier, name)) in lexicon.kinds:
            return True
        is_prefix = fold(modifier) in lexicon.prepositions or fold(modifier) in lexicon.denials
        if is_prefix or len(modifier) < _SHORTEST_PART:
            return False
        if known.language == "en":
            # English closes a compound only once it is a word, so this one has lost its space.
            is_list = self.is_other_thing(name_key((modifier,)))
            return not (is_list or known.lemmas(token)) and known.zipf(modifier) >= _EVERYDAY_ZIPF
        # Rennauto, Kirchturm, Königskrone. But romantisch is no Tisch.
        stems = [modifier.removesuffix("s"), *(modifier + end for end in ("", "e", "n", "en"))]
        return any(map(known.lemmas, stems)) and not known.is_lower_case(token)

    def _is_lexicalised(self, left: Tokens, head: Tokens, right: Tokens) -> bool:
        lexicon, tokens = load_lexicon(self.known.language), left + head + right
        keys = {name_key(tokens), name_key(("".join(tokens),))}
        if keys & self.taken.own:
            return False
        if any(map(self.taken.is_other_word, keys)):
            return True
        if keys & lexicon.kinds:
            return False
        if keys & lexicon.compounds or any(map(self.is_other_thing, keys)):
            return True
        if name_key(left + right) in lexicon.estranging:
            return True
        if not lexicon.head_last:
            return self.known.has("-".join(tokens))  # Chou-fleur
        if right:
            return False
        closed = "".join(tokens)
        return self.known.zipf(closed) >= _LEXICALISED_ZIPF and bool(self.known.lemmas(closed))
