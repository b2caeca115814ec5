"""Tells the part that a word plays in a description. The dictionaries have no parts of speech."""

import re
from collections.abc import Callable

from tiletable.words.matching.dictionary import Dictionary
from tiletable.words.matching.lexicon import load_lexicon
from tiletable.words.matching.numbers import number_words
from tiletable.words.matching.phrase import fold, name_key

_GERMAN_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")


class WordClasses:
    def __init__(self, known: Dictionary, is_other_thing: Callable[[str], bool]) -> None:
        self._known, self._is_other_thing = known, is_other_thing
        self.language, self.lexicon = known.language, load_lexicon(known.language)

    def is_filler(self, token: str) -> bool:
        return token == "," or fold(token) in self.lexicon.fillers

    def is_joint(self, token: str) -> bool:
        return token == "," or fold(token) in self.lexicon.conjunctions

    def is_preposition(self, token: str) -> bool:
        return fold(token) in self.lexicon.prepositions

    def is_number(self, token: str) -> bool:
        return token.isdigit() or fold(token) in number_words(self.language)

    def is_thing(self, token: str) -> bool:
        """Whether it is a word of the deck or the list, other than the one to be guessed."""
        if name_key((token,)) in self.lexicon.qualifiers:
            return False
        singulars = self._known.lemmas(token) if self._known.is_noun(token) else ()
        return any(self._is_other_thing(name_key((form,))) for form in (token, *singulars))

    def is_everyday_adjective(self, token: str) -> bool:
        word, listed = fold(token), self.lexicon.adjectives
        return word in listed or word.removesuffix("s") in listed or self.is_number(token)

    def is_listed_adjective(self, token: str) -> bool:
        """Whether it is another word of a list such as the colours."""
        return self.is_everyday_adjective(token) and self.is_thing(token)

    def is_made_up_modifier(self, token: str) -> bool:
        """Whether only its ending makes an adjective or a participle of it."""
        endings = (self.lexicon.adjective, self.lexicon.participle)
        has_ending = any(ending.fullmatch(fold(token)) for ending in endings)
        return has_ending and not self._known.lemmas(token)

    def is_adjective(self, token: str) -> bool:
        word, lexicon = fold(token), self.lexicon
        if self.is_everyday_adjective(token):
            return True
        if self.is_thing(token) or self.is_preposition(token):
            return False
        if lexicon.adjective.fullmatch(word) or lexicon.participle.fullmatch(word):
            return True
        if self.language == "en":
            return bool(self._known.lemmas(re.sub("y$", "i", token) + "ness"))  # Fluffiness.
        return self._known.is_lower_case(token) and word.endswith(_GERMAN_ADJECTIVE_ENDINGS)

    def is_verb(self, token: str) -> bool:
        """Whether it is a participle or a conjugated verb."""
        if self.is_thing(token) or self._known.is_noun(token):
            return False
        if self.lexicon.participle.fullmatch(fold(token)):
            return True
        lemmas = self._known.lemmas(token) - {token}
        return any(map(self.lexicon.infinitive.fullmatch, lemmas))
