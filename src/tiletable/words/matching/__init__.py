"""Whether a guess names a word."""

from tiletable.words.matching.judge import guess_key, matches, warm_up

__all__ = ["guess_key", "matches", "warm_up"]
