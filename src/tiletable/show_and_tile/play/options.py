"""What the host can choose before a game."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from tiletable.game import doc
from tiletable.refusal import Malformed
from tiletable.words.deck import Word

Language = Literal["en", "de", "es", "fr"]
Seconds = Annotated[int, Meta(ge=1, le=3600)]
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


class OptionsView(PublicOptions, frozen=True):
    word_count: Annotated[int, doc("The length of the custom list, whose words are secret.")] = 0


class Options(PublicOptions, frozen=True):
    """A timer of null is no timer. `words` is a custom list, as a person would paste it."""

    words: str | None = None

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


@lru_cache(maxsize=256)
def custom_words(text: str | None) -> tuple[Word, ...]:
    if not text:
        return ()
    from tiletable.words.lists import read_words

    return tuple(read_words(text).words)


def check_options(options: Options) -> Options:
    from tiletable.words.lists import read_words

    text = read_words(options.words).to_text() if options.words and options.words.strip() else None
    if text is not None and not custom_words(text):
        raise Malformed("too_few_words", "The word list has no word in it.")
    return structs.replace(options, words=text)


def warm_up(options: Options) -> None:
    from tiletable.words import matching

    matching.warm_up(options.guess_language, (entry.word for entry in custom_words(options.words)))


def show_options(options: Options) -> OptionsView:
    shown = structs.asdict(options)
    del shown["words"]
    return OptionsView(**shown, word_count=len(custom_words(options.words)))
