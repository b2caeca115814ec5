"""Work that needs no table: reading a word list, a bot's guesses and pictures, GIFs and the kit."""

import random
from typing import Annotated

from msgspec import Meta, Struct

from tiletable.game import Service, doc
from tiletable.show_and_tile.printout import KitOrder, make_kit
from tiletable.tangram.animation import GifRequest, make_gif
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing import Guesser
from tiletable.words.deck import deck_words, easy_words
from tiletable.words.options import Language
from tiletable.words.preview import WordsRequest, preview_words


class GuessRequest(Struct, frozen=True):
    """The five deck words that a bot sees in a picture, best first."""

    artwork: Artwork
    language: Language = "en"


class BuildRequest(Struct, frozen=True):
    """A bot's picture of a deck word."""

    word: Annotated[str, Meta(max_length=200)]
    language: Language = "en"
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    colours: tuple[str, str] | None = None


class WordRequest(Struct, frozen=True):
    """A random deck word."""

    language: Language = "en"
    easy: Annotated[bool, doc("Draw from the words that a beginner can build.")] = False
    other_than: Annotated[str, Meta(max_length=200), doc("A word not to draw.")] = ""
    with_deck: Annotated[bool, doc("List the whole deck too.")] = False


class DeckWord(Struct):
    word: str
    star: bool
    easy: bool
    aliases: tuple[str, ...]


class DrawnWord(Struct):
    word: str
    star: bool
    deck: Annotated[list[DeckWord], doc("Empty without `with_deck`.")]


class BotGuesses(Struct):
    guesses: Annotated[list[str], doc("Best first.")]
    guesser: Annotated[str, doc("The name of the guesser that made them.")]


class BotPicture(Struct):
    artwork: Artwork


def _guess(request: GuessRequest, guesser: Guesser) -> BotGuesses:
    request.artwork.check()
    words = [word.word for word in deck_words(request.language)]
    ranked = guesser.rank(request.artwork, words, request.language)
    return BotGuesses(ranked[:5], guesser.name)


def _build(request: BuildRequest) -> BotPicture:
    from tiletable.tangram.designs import build

    artwork = build(request.word, request.seed, colours=request.colours, language=request.language)
    return BotPicture(artwork)


def _word(request: WordRequest) -> DrawnWord:
    easy = easy_words(request.language)
    deck = [
        DeckWord(w.word, w.star, w.word in easy, w.aliases) for w in deck_words(request.language)
    ]
    offered = [w for w in deck if w.word != request.other_than and (w.easy or not request.easy)]
    drawn = random.choice(offered)
    return DrawnWord(drawn.word, drawn.star, deck if request.with_deck else [])


SERVICES = {
    "words": Service(WordsRequest, preview_words),
    "guess": Service(GuessRequest, _guess, needs_guesser=True),
    "build": Service(BuildRequest, _build),
    "word": Service(WordRequest, _word),
    "gif": Service(GifRequest, make_gif),
    "kit": Service(KitOrder, make_kit),
}
