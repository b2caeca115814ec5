"""Hints for someone who plays alone."""

import msgspec
import pytest
from msgspec.structs import replace

from tiletable.challenge.outlines.book import find
from tiletable.challenge.outlines.geometry import fills
from tiletable.challenge.play.services import SERVICES
from tiletable.refusal import Refusal
from tiletable.tangram.tiles import MAT_SIZE


def hints_for(outline_id, tiles=()):
    body = {"outline": {"id": outline_id}, "tiles": msgspec.to_builtins(tiles)}
    service = SERVICES["hint"]
    return service.answer(msgspec.convert(body, service.request)).hints


def test_following_the_hints_fills_the_outline():
    cat, laid = find("cat"), []
    for _ in cat.pieces:
        laid += hints_for("cat", laid)
    assert fills(cat.rings, laid)
    assert hints_for("cat", laid) == ()


def test_a_hint_goes_on_from_another_solution_than_the_books():
    square = find("square-2")
    first = square.solution[0]
    mirrored = replace(first, x=MAT_SIZE - first.x, turn=-first.turn, flipped=not first.flipped)
    assert fills(square.rings, [mirrored, *hints_for("square-2", [mirrored])])


def test_an_unknown_outline_is_refused():
    with pytest.raises(Refusal) as refused:
        hints_for("unicorn-9")
    assert refused.value.code == "outline_unknown"
