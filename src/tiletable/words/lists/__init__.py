"""Custom word lists, read as people write them."""

from tiletable.words.lists.limits import MAX_BYTES
from tiletable.words.lists.reading import WordList, read_words

__all__ = ["MAX_BYTES", "WordList", "read_words"]
