"""What a server does before it serves."""

import sys

import pytest

from tests.running import eventually

_SAYS_WHEN_READY = """
from tiletable.cli import announce, main
from tiletable.words.matching import dictionary
announce.announce = lambda *_, **__: print("dictionaries:", *dictionary._loaded, flush=True)
main()
"""


@pytest.mark.parametrize(
    ("flags", "loaded"), [([], ""), (["--public-url", "https://games.example/"], " ('en', True)")]
)
def test_only_a_public_server_loads_the_dictionary_first(own_server, flags, loaded):
    server = own_server(*flags, program=[sys.executable, "-c", _SAYS_WHEN_READY])
    assert eventually(server.log).splitlines() == [f"dictionaries:{loaded}"]
