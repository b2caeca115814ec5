"""What the host can choose before a game, and what is loaded for those choices."""

from typing import Annotated

from msgspec import Meta, Struct

from tiletable.tangram.play.actions import Seconds
from tiletable.telephone.play import reading
from tiletable.words.custom import WordsOption
from tiletable.words.deck import Pack, Word
from tiletable.words.options import Language, WordCount, shown_fields, table_words

MIN_PLAYERS = 3
MAX_PLAYERS = 30
USUAL_LINKS = 7


class PublicOptions(Struct, frozen=True, forbid_unknown_fields=True):
    build_seconds: Seconds | None = 90
    write_seconds: Seconds | None = 30
    links: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] | None = None
    quick_reveal: bool = False
    approve: bool = False
    language: Language = "en"
    pack: Pack | None = None
    mix_deck: bool = False

    def turns(self, players: int) -> int:
        """The links of a full chain. With more, somebody would get it twice."""
        return min(players, self.links or USUAL_LINKS)


class OptionsView(PublicOptions, frozen=True):
    word_count: WordCount = 0


class Options(PublicOptions, frozen=True):
    """A timer of null is no timer. `links` of null is 7, and none is more than the players.

    `words` is a custom list, as a person would paste it, from which first phrases are offered.
    """

    words: WordsOption = None


def load(options: Options) -> tuple[Word, ...]:
    reading.load(options.language)
    return table_words(options)


def show_options(options: Options) -> OptionsView:
    return OptionsView(**shown_fields(options))
