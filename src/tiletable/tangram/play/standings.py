"""Places from scores."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct

from tiletable.game import doc


class Standing(Struct):
    seat: int
    score: int
    place: Annotated[int, doc("From 1. Equal scores share a place.")]


def standings(scores: Mapping[int, int]) -> list[Standing]:
    """Best first, from the scores by seat."""
    return [
        Standing(seat, score, place=1 + sum(other > score for other in scores.values()))
        for seat, score in sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    ]
