"""What the host can choose before a game, and what is loaded for those choices."""

from typing import Annotated, Literal, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct

from tiletable.tangram.play.actions import Seconds
from tiletable.words.custom import CustomWords, WordsOption
from tiletable.words.deck import PACK_SIZE, Card, Pack, Word, deck, deck_words
from tiletable.words.matching import Matcher, load_matcher
from tiletable.words.options import Language, WordCount, custom_words, shown_fields

GuessSeconds = Seconds | Literal["auto"] | None


class PublicOptions(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 4
    build_seconds: Seconds | None = 90
    guess_seconds: GuessSeconds = "auto"
    language: Language = "en"
    mix_deck: bool = False
    hide_mats: bool = False
    approve: bool = False
    pick_words: bool = False
    real_tiles: bool = False
    pack: Pack | None = None
    quick_reveal: bool = False


class OptionsView(PublicOptions, frozen=True):
    word_count: WordCount = 0


class Options(PublicOptions, frozen=True):
    """A timer of null is no timer. `words` is a custom list, as a person would paste it.

    A `pack` is dealt like a custom list, unless there is one.
    """

    words: WordsOption = None

    @property
    def custom_count(self) -> int:
        if self.words:
            return self.words.count
        return PACK_SIZE if self.pack else 0

    @property
    def live_mats(self) -> bool:
        """Whether others watch a picture being built."""
        return not (self.hide_mats or self.approve)

    @property
    def guess_language(self) -> str | None:
        """The language of the guesses. A custom list beside the default deck may be in any."""
        return None if self.words and self.language == "en" else self.language


def guessing_time(setting: GuessSeconds, builders: int) -> int | None:
    if setting == "auto":
        return 90 + 15 * max(0, builders - 6)
    return setting


class Resources(NamedTuple):
    """What decisions need from disk. Tables share the decks and the matcher's dictionaries."""

    deck: tuple[Card, ...]
    custom_words: tuple[Word, ...]
    matcher: Matcher


# By list and by the options that matter, since a table loads again whenever any option changes.
_Matchers = dict[tuple[str, Pack | None, bool], Matcher]
_MATCHERS: WeakKeyDictionary[CustomWords, _Matchers] = WeakKeyDictionary()
_DECK_MATCHERS: _Matchers = {}


def load(options: Options) -> Resources:
    matchers = _MATCHERS.setdefault(options.words, {}) if options.words else _DECK_MATCHERS
    with_deck = options.mix_deck or not options.custom_count
    key = (options.language, options.pack, with_deck)
    if key not in matchers:
        dealt = deck_words(options.language) if with_deck else []
        matchers[key] = load_matcher(custom_words(options), options.guess_language, dealt)
    return Resources(deck(options.language), custom_words(options), matchers[key])


def show_options(options: Options) -> OptionsView:
    return OptionsView(**shown_fields(options))
