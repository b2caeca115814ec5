"""Whether a guess names a word."""

from tiletable.words.matching.matcher import Matcher, load_matcher, matches
from tiletable.words.matching.phrase import guess_key

__all__ = ["Matcher", "guess_key", "load_matcher", "matches"]
