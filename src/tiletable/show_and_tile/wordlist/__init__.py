"""Custom word lists, read as people write them."""

from tiletable.show_and_tile.wordlist.limits import MAX_BYTES
from tiletable.show_and_tile.wordlist.reading import WordList, read_words

__all__ = ["MAX_BYTES", "WordList", "read_words"]
