"""How big a word list may be."""

from tiletable.refusal import Malformed, TooLarge

MAX_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 5_000_000
MAX_WORDS = 5_000
MAX_CELLS = 50_000
MAX_COLUMNS = 100
MAX_WORD_LENGTH = 60
MAX_ALIASES = 20


def too_large(limit: str) -> TooLarge:
    return TooLarge("words_too_large", f"The word list is too large: the limit is {limit}.")


def not_a_list(what: str) -> Malformed:
    return Malformed("words_unreadable", f"{what} Save the word list as txt, csv or xlsx.")
