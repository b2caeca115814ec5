"""The words of a table: the deck, a pack or the host's own list, as its options choose."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal, Protocol

from msgspec import structs

from tiletable.game import doc
from tiletable.words.custom import CustomWords
from tiletable.words.deck import Pack, Word, deck_words, pack_words

Language = Literal["en", "de", "es", "fr"]
WordCount = Annotated[int, doc("The length of the custom list, whose words are secret.")]

MAX_CARRIED_WORDS = 2000
# The names of the fields of `WordOptions`.
WORD_OPTIONS = ("language", "pack", "words", "mix_deck")


class WordOptions(Protocol):
    """The fields of a game's options. A `pack` is dealt like a custom list, unless there is one."""

    @property
    def language(self) -> Language: ...
    @property
    def pack(self) -> Pack | None: ...
    @property
    def words(self) -> CustomWords | None: ...
    @property
    def mix_deck(self) -> bool: ...


def custom_words(options: WordOptions) -> tuple[Word, ...]:
    """Reads a pack from disk, so a decision takes these from its resources."""
    if options.words:
        return options.words.words
    return pack_words(options.pack, options.language) if options.pack else ()


def table_words(options: WordOptions) -> tuple[Word, ...]:
    """All that may be dealt. Reads from disk too."""
    custom = custom_words(options)
    deck = deck_words(options.language) if options.mix_deck or not custom else []
    listed = {word.word for word in custom}
    return (*custom, *(word for word in deck if word.word not in listed))


def shown_fields(options: Any) -> dict[str, Any]:
    """The fields of the options' view, in which `word_count` stands for the secret list."""
    shown = structs.asdict(options)
    words = shown.pop("words")
    return shown | {"word_count": words.count if words else 0}


def draw(words: Sequence[Word], uses: Mapping[str, int], count: int, rng: Random) -> list[Word]:
    """So many of the least used words. They repeat only if there are fewer."""
    # So many that enough of them have never been used. Ranking 20,000 would hold up other tables.
    sample = rng.sample(words, min(count + len(uses), len(words)))
    ranked = sorted(sample, key=lambda word: uses.get(word.word, 0))
    return [ranked[place % len(ranked)] for place in range(count)]


def counted(uses: Mapping[str, int], words: Iterable[str]) -> dict[str, int]:
    """Adds one for each word, and moves it to the end, which is the part that `carried` keeps."""
    counts = dict(uses)
    for word in words:
        counts[word] = counts.pop(word, 0) + 1
    return counts


def carried(uses: Mapping[str, int]) -> dict[str, int]:
    """The latest uses, for the table's next game."""
    return dict(list(uses.items())[-MAX_CARRIED_WORDS:])
