"""Routes, requests, flags, signatures and stored events are as the snapshots have them.

To add one, run `python -m tests.pins`. To widen one, such as by a field with a default, delete its
line first, and check in the diff that all which it allowed still means the same.
"""

import json
import os
from pathlib import Path

import msgspec
import pytest

from tests.pins.surface import SURFACES


@pytest.mark.parametrize("name", SURFACES)
def test_the_surface_is_as_pinned(name, monkeypatch):
    for variable in [variable for variable in os.environ if variable.startswith("TILETABLE_")]:
        monkeypatch.delenv(variable)
    pinned = json.loads(Path(__file__).with_name(f"{name}.json").read_text("utf-8"))
    assert json.loads(msgspec.json.encode(SURFACES[name]())) == pinned
