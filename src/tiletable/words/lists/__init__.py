"""Custom word lists, read as people write them."""

from tiletable.words.lists.reading import WordList, read_words
from tiletable.words.lists.rows import MAX_BYTES

__all__ = ["MAX_BYTES", "WordList", "read_words"]
