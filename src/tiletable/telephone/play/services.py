"""Work that needs no table: reading a word list."""

from tiletable.game import Service
from tiletable.words.preview import WordsRequest, preview_words

SERVICES = {"words": Service(WordsRequest, preview_words)}
