"""Whether a guess names a word."""

from tiletable.show_and_tile.matching.judge import guess_key, matches, warm_up

__all__ = ["guess_key", "matches", "warm_up"]
