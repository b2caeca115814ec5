"""Whether a guess is right: it names the word, describes it, or shows it as an emoji."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, Self

from tiletable.words import deck
from tiletable.words.matching.compounds import Compounds
from tiletable.words.matching.description import parses
from tiletable.words.matching.dictionary import LANGUAGES, script_languages
from tiletable.words.matching.emojis import emoji_names, only_emoji
from tiletable.words.matching.lexicon import load_lexicon
from tiletable.words.matching.names import Taken, other_names, plain_names
from tiletable.words.matching.numbers import is_same_number
from tiletable.words.matching.phrase import (
    Phrase,
    Tokens,
    fold,
    name_key,
    read_phrase,
    split_words,
    text_key,
)
from tiletable.words.matching.spelling import Speller, is_equal
from tiletable.words.matching.word_classes import WordClasses

_LONGEST_GUESS = 200


class Matcher(NamedTuple):
    decks: Sequence[str]  # The languages whose aliases and names of numbers count.
    speller: Speller
    taken: Taken = Taken()

    def matches(self, guess: str, word: str, aliases: Iterable[str] = ()) -> bool:
        if len(guess.strip()) > _LONGEST_GUESS:
            return False
        own = [name for entry in (word, *aliases) for name in plain_names(entry)]
        if self._equal_name(read_phrase(guess), own):
            return True
        if shown := only_emoji(guess):
            return all(self._shows(symbol, own) for symbol in shown)
        if len(shown := only_emoji(word)) == 1:
            return self.without_list()._shows(shown[0], [guess]) or self._is_about(guess, own)
        return self._is_about(guess, own)

    def without_list(self) -> Self:
        """A matcher for which a word of the list can be right for another: goldfish for fish."""
        return self._replace(taken=Taken())

    def _is_about(self, guess: str, own: list[str]) -> bool:
        others = other_names(own, self.decks, self.taken.seen_from(own))
        names = [name for name in dict.fromkeys([*own, *others]) if _words(name)]
        taken = self.taken.seen_from(names)
        return bool(names) and bool(
            self._name_of(read_phrase(guess), names, taken) or self._describes(guess, names, taken)
        )

    def _name_of(self, phrase: Phrase, names: list[str], taken: Taken) -> str | None:
        """The name that the phrase spells, perhaps badly, unless it is that of another word."""
        if equal := self._equal_name(phrase, names):
            return equal
        if taken.is_other_name(name_key(phrase.words)):
            return None
        for name, typed, meant in _readings(phrase, names):
            if self.speller.forgives(typed, meant, read_phrase(name).capitalised):
                return name
        return None

    def _equal_name(self, phrase: Phrase, names: list[str]) -> str | None:
        for name, typed, meant in _readings(phrase, names):
            if is_equal(typed, meant) or is_same_number(typed, meant, self.decks):
                return name
        return None

    def _describes(self, guess: str, names: list[str], taken: Taken) -> bool:
        tokens = split_words(guess)
        one_word = [words[0] for words in map(_words, names) if len(words) == 1]
        if len(tokens) < 2 and not any(fold(name) in fold(guess) for name in one_word):
            return False
        language = self._language_of(tokens, names[0])
        if language is None:
            return False
        known = self.speller.dictionary(language)
        compounds = Compounds(known, taken)
        tokens = tuple(compounds.head_of(token, one_word) for token in tokens)
        classes = WordClasses(known, compounds.is_other_thing)
        for before, head, after in parses(tokens, _longest(names), classes):
            name = self._name_of_head(head, names, taken)
            # Or each word of "giraffed dolphined" would be a typo with the other as its adjective.
            if not name or (
                name_key(head) != text_key(name) and classes.is_made_up_modifier(head[-1])
            ):
                continue
            forms = (head, split_words(name))
            if not any(compounds.changes_meaning(before, form, after) for form in forms):
                return True
        return False

    def _name_of_head(self, head: Tokens, names: list[str], taken: Taken) -> str | None:
        key = name_key(head)
        # A space too many is forgiven, but not together with a typo.
        fitting = [n for n in names if len(split_words(n)) >= len(head) or text_key(n) == key]
        if not fitting:
            return None
        typed = read_phrase(" ".join(head))
        # An article inside the description would make the head an object: riding a horse.
        whole = typed._replace(readings=typed.readings[:1], is_list="," in head)
        return self._name_of(whole, fitting, taken)

    def _shows(self, symbol: str, own: list[str]) -> bool:
        """Whether a name of the emoji would be a right guess."""
        if not own or not _words(own[0]):
            return False
        for language in self._deck_languages(own[0]):
            matcher = self._replace(speller=self.speller._replace(language=language))
            if any(matcher._is_about(name, own) for name in emoji_names(symbol, language)):
                return True
        return False

    def _language_of(self, tokens: Tokens, name: str) -> str | None:
        """The language of a description: its small words say more than its frequencies do."""
        languages = self._deck_languages(name, *filter(str.isalpha, tokens))
        if languages and self.speller.language not in LANGUAGES:
            languages += self.decks
        return max(languages, key=lambda each: load_lexicon(each).count_known(tokens), default=None)

    def _deck_languages(self, name: str, *words: str) -> list[str]:
        """Those of the four that the name and these words may be in, likeliest first."""
        if "en" not in script_languages("".join(_words(name) + words)):
            return []  # A table may not have loaded the languages of another alphabet.
        likely = self.speller.languages(_words(name) + words, read_phrase(name).capitalised)
        return [language for language in likely if language in deck.LANGUAGES]


def _words(name: str) -> Tokens:
    return read_phrase(name).words


def _longest(names: list[str]) -> int:
    """The most words that one of the names can be typed as, with a space too many."""
    return max(len(split_words(name)) for name in names) + 1


def _readings(phrase: Phrase, names: list[str]) -> Iterator[tuple[str, Tokens, Tokens]]:
    """Each name, with each reading of the phrase and of it. Only a list can be meant by a list."""
    for name in names:
        meant = read_phrase(name)
        if meant.is_list or not phrase.is_list:
            yield from ((name, *pair) for pair in product(phrase.readings, meant.readings))
