"""A whole game of each kind at a real server: against bots, over a socket, through a restart."""

from tests.challenge.play.driver import HALVES, SQUARE, lesson
from tests.games import tile
from tests.sockets import socket_of


def play(seat, respond, until):
    """Sends what `respond` makes of each new state, unless that is None."""
    with socket_of(seat) as client:
        while not until(client.view):
            if action := respond(client.view["state"]):
                answer = client.act(**action)
                # A bot may end a step that the action was meant for.
                assert answer["type"] == "ack" or action["type"] in ("done", "next"), answer
                client.reach(answer.get("version", 0))
            else:
                client.receive()


def play_through_a_restart(seat, respond, halfway):
    seat.act("start")
    play(seat, respond, until=lambda view: halfway(view["state"]))
    seat.server.kill()
    seat.server.start()
    play(seat, respond, until=lambda view: view["status"] == "over")
    return seat.record()


def test_shiho(own_server):
    ann = own_server().create("shiho")
    bot = ann.act("add_bot", level="hard")["seats"][1]

    def respond(state):
        return {"type": "move", "move": state["legal"][0]} if state["legal"] else None

    record = play_through_a_restart(ann, respond, lambda state: state["played"] >= 2)
    assert ann.state()["ending"] == "line"
    assert record["seats"][1]["name"] == bot["name"]
    assert record["moves"] == ann.state()["moves"]


def test_show_and_tile(own_server):
    ann = own_server().create("show-and-tile", rounds=1, build_seconds=None, guess_seconds=None)
    ann.act("add_bot", level="hard")

    def respond(state):
        match state["step"]:
            case "choose" if not state["word"]:
                return {"type": "choose", "word": state["cards"][0][0]["word"]}
            case "build" if not state["mats"][0]["tiles"]:
                return {"type": "place", **tile()}
            case "guess" if not state["guesses"]:
                return {"type": "guess", "artist": 1, "text": "Füße 猫"}
            case "build" | "guess" if not state["finished"]:
                return {"type": "done"}
            case "reveal":
                return {"type": "next"}
            case "favourite":
                return {"type": "skip"}
        return None

    record = play_through_a_restart(ann, respond, lambda state: state["step"] == "guess")
    pictures = {picture["artist"]: picture for picture in record["rounds"][0]["pictures"]}
    assert pictures[0]["artwork"]["tiles"] == [tile()]
    assert len(pictures[1]["artwork"]["tiles"]) > 1
    assert [guess["text"] for guess in pictures[1]["guesses"]] == ["Füße 猫"]
    assert len(pictures[0]["guesses"]) == 1


def test_challenge(own_server):
    ann = own_server().create("challenge", lesson=lesson(SQUARE, SQUARE), build_seconds=None)
    ann.act("add_bot", level="hard")

    def respond(state):
        if state["step"] == "build" and not state["finished"]:
            return {"type": "place", **HALVES[len(state["mats"][0]["tiles"])]}
        return {"type": "next"} if state["step"] == "solutions" else None

    def halfway(state):
        return state["round"] == 2 and state["mats"][0]["tiles"]

    record = play_through_a_restart(ann, respond, halfway)
    assert [sorted(s["seat"] for s in each["solved"]) for each in record["rounds"]] == [[0, 1]] * 2
    assert sum(record["scores"]) == 2 * (1000 + 976)


def test_telephone(own_server):
    ann = own_server().create("telephone", build_seconds=None, write_seconds=None)
    for level in ("easy", "hard"):
        ann.act("add_bot", level=level)

    def respond(state):
        match state["step"]:
            case "write" if not state["text"]:
                return {"type": "write", "text": "Füße 猫"}
            case "build" if not state["mats"][0]["tiles"]:
                return {"type": "place", **tile()}
            case "write" | "build" if not state["finished"]:
                return {"type": "done"}
            case "reveal":
                return {"type": "next"}
            case "favourite" if not state["finished"]:
                return {"type": "favourite", "chain": 0}
        return None

    record = play_through_a_restart(ann, respond, lambda state: state["turn"] == 3)
    assert record["chains"][0][0] == {"seat": 0, "text": "Füße 猫"}
    assert [sorted(link["seat"] for link in chain) for chain in record["chains"]] == [[0, 1, 2]] * 3
