from copy import deepcopy

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from tests.sockets import apply_patch
from tiletable.server.ws.broadcast import diff

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner),
)


@given(st.dictionaries(KEYS, VALUES), st.dictionaries(KEYS, VALUES))
def test_a_diff_turns_the_old_into_the_new(old, new):
    view = {"state": deepcopy(old)}
    changes = msgspec.json.decode(msgspec.json.encode(diff(old, new)))
    apply_patch(view, {"version": 1, "at": "", "changes": changes})
    assert view["state"] == new
    assert bool(changes) == (old != new)


def test_a_diff_names_only_what_changed():
    old = {"mats": [{"tiles": [], "colour": 1}, 2, 3], "board": {"a": 1, "b": 2, "c": 3}}
    new = {"mats": [{"tiles": [7], "colour": 1}, 2, 3], "board": {"a": 1, "b": 2}}
    assert diff(old, new) == [(("mats", 0, "tiles"), [7]), (("board", "c"),)]


def test_a_part_that_is_mostly_new_is_replaced_whole():
    assert diff({"hand": [1, 2, 3]}, {"hand": [2, 1, 3]}) == [(("hand",), [2, 1, 3])]
