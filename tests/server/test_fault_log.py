"""A logged fault says what happened and where, and gives nothing away."""

import sys

import pytest

from tests.games import choose_words
from tests.running import Refused
from tests.tabletop import Tabletop
from tiletable.server import faults
from tiletable.server.tokens import hashed, new_token
from tiletable.table.actions import Rename

# A server whose rules fail on `done`, with the seat's secret word in the message.
FAULTY = """
import dataclasses, sys
from tiletable import catalog, cli
game = catalog.GAMES["show-and-tile"]
def decide(state, context, seat, action):
    if type(action).__name__ == "Done":
        raise RuntimeError(f"no picture of {state.pictures[seat].word.word} was found")
    return game.decide(state, context, seat, action)
catalog.GAMES[game.name] = dataclasses.replace(game, decide=decide)
sys.exit(cli.main())
"""


def test_a_fault_in_the_rules_is_logged_with_its_place(own_server):
    server = own_server(program=[sys.executable, "-c", FAULTY], may_log="RuntimeError")
    ann, _ = seats = server.party(
        "show-and-tile", words="zebra, zither, zeppelin, zigzag, zoo, zip"
    )
    choose_words(seats)
    version = ann.view()["version"]
    with pytest.raises(Refused, match="made a mistake"):
        ann.act("done")
    facts = f"game show-and-tile, table {ann.code}, version {version}, action done"
    assert f"RuntimeError while deciding ({facts}): no picture of *** was found" in server.log()
    assert "in decide" in server.log()
    assert ann.view()["version"] == version


@pytest.mark.parametrize(
    ("error", "logged"),
    [
        (ZeroDivisionError("division by zero"), "division by zero"),
        (KeyError("giraffe"), "'***'"),
        (KeyError("giraffe " * 100), "'***'"),
        (RuntimeError(f"{'.' * 495} Maximilian"), f"{'.' * 495} ***"),
        (ValueError(f"can't read {'it is a cat'!r} or {b'dog'!r}"), "can't read '***' or '***'"),
        (
            AttributeError("'State' object has no attribute 'x'"),
            "'State' object has no attribute 'x'",
        ),
        (NameError("_a_long_name_in_the_code_itself"), "_a_long_name_in_the_code_itself"),
        (RuntimeError("MAXIMILIAN is\nseated twice"), "*** is seated twice"),
    ],
)
def test_a_message_keeps_all_but_values(error, logged, caplog):
    table = Tabletop("shiho")
    table.join("Maximilian")
    faults.report(error, "testing", table.table)
    assert caplog.messages[0].partition("): ")[2] == f"{logged}\n"


def test_a_custom_list_and_the_action_are_left_out(caplog):
    table = Tabletop("show-and-tile", 2, words="quokka\nLöwe / Leu").table
    action = Rename(id="a", seat=0, name='Ann\'s  "cat"')
    faults.report(RuntimeError(f"no Löwe, leu or {action.name}"), "testing", table, action)
    assert caplog.messages[0].endswith("): no ***, *** or ***\n")


def test_tokens_and_their_hashes_are_left_out_even_with_no_table(caplog):
    for _ in range(500):
        token = new_token()
        faults.report(TypeError(f"bad {token}, '{hashed(token)}'"), "testing")
    assert set(caplog.messages) == {"TypeError while testing: bad ***, '***'\n"}
