import msgspec
import pytest

from tests.shiho.games import game_of, vectors
from tiletable.refusal import Refusal
from tiletable.shiho import review as reviewing
from tiletable.shiho.budget import Budget
from tiletable.shiho.game import replay
from tiletable.shiho.play.services import SERVICES
from tiletable.shiho.proof import Prover
from tiletable.shiho.puzzles import puzzles
from tiletable.shiho.rules import Rules


def ask(name: str, **body):
    service = SERVICES[name]
    answer = service.answer(msgspec.convert(body, service.request))
    return msgspec.json.decode(msgspec.json.encode(answer))


def test_a_line_becomes_positions_with_open_stacks():
    start, _, last = ask("position", size=3, moves=["1@a1", "2@a1"])["positions"]
    assert (len(start["legal"]), last["stacks"]) == (9, {"a1": [0, 1]})
    assert last["hands"] == [[2, 3, 3], [3, 2, 3]]
    assert ask("position", size=3, moves=["1@a1", "2@a1"], first=-1) == {"positions": [last]}


def test_a_bot_moves_at_the_end_of_a_line():
    puzzle = vectors("puzzles")[0]
    answer = ask("move", size=puzzle["size"], moves=puzzle["moves"])
    assert answer["move"] in puzzle["fastest"]
    assert answer["position"]["turn"] != game_of(puzzle).turn


def test_export_and_import_are_inverse():
    line = {"players": 3, "size": 4, "diagonals": True, "draw_rounds": None, "moves": ["1@a1"]}
    line |= {"repetition": True, "elements": 1}
    assert ask("import", **ask("export", **line)) == line


@pytest.mark.parametrize("name", ["position", "move", "review", "export"])
def test_an_illegal_line_is_refused_by_move_number(name):
    with pytest.raises(Refusal, match=r"^Move 2 \(3@b1\)"):
        ask(name, moves=["1@a1", "2@a1", "1@b1", "3@b1"])


def test_a_review_names_the_move_that_lost_and_a_better_one():
    # 3x3 is won for player 0, who loses this game.
    vector = vectors("games")[0]
    review = ask("review", size=vector["size"], moves=vector["moves"])
    assert len(review["chances"]) == len(review["best"]) == len(vector["moves"]) + 1
    assert review["chances"][0][0] > 0.9
    assert review["chances"][-1] == [0, 1]
    lost = review["decisive"]
    assert lost in review["mistakes"]
    assert (lost["player"], lost["move"]) == (0, vector["moves"][lost["index"]])
    before = replay(Rules(size=3), vector["moves"])[lost["index"]]
    prover = Prover(Budget(work=100_000))
    assert prover.wins_within(before.play(lost["move"]), 1, 20, Budget())
    assert prover.wins_within(before.play(lost["better"]), 1, 20, Budget()) is False


def test_a_review_of_a_long_game_does_no_more_work(monkeypatch):
    spent = []
    monkeypatch.setattr(reviewing, "Budget", lambda work: spent.append(work) or Budget(work=work))
    rules = Rules(draw_rounds=None)
    moves, positions = [], replay(rules, [])
    while len(moves) < 1000:
        # The last legal move builds three towers, and then shuffles tiles for ever.
        moves.append(positions[-1].legal_moves()[-1])
        positions.append(positions[-1].play(moves[-1]))
    review = reviewing.review(rules, moves, work=100_000)
    assert sum(spent) <= 100_000
    assert review.decisive is None
    assert all(0 <= sum(row) < 1.01 for row in review.chances)


@pytest.mark.parametrize("length", [3, 5, 7, 9])
def test_following_the_hints_solves_every_puzzle_against_the_best_defence(length):
    numbers = [number for number, puzzle in enumerate(puzzles()) if puzzle.win_in == length]
    assert len(numbers) == 30
    for number in numbers:
        attempt, answer = [], ask("puzzle", number=number)
        while answer["status"] == "open":
            attempt.append(answer["hint"])
            answer = ask("puzzle", number=number, attempt=attempt)
            attempt += [answer["reply"]] if answer["reply"] else []
        assert (answer["status"], len(attempt)) == ("solved", length)
        assert answer["position"]["winner"] == answer["solver"]


@pytest.mark.parametrize("number", [0, 45, 119])
def test_every_other_first_move_is_wrong_and_gets_its_answer(number):
    puzzle = ask("puzzle", number=number)
    for move in set(puzzle["position"]["legal"]) - {puzzle["hint"]}:
        answer = ask("puzzle", number=number, attempt=[move])
        assert (answer["status"], answer["hint"]) == ("wrong", puzzle["hint"])
        assert answer["reply"] or answer["position"]["over"]


def test_the_defender_of_a_puzzle_cannot_be_made_to_leave():
    with pytest.raises(Refusal, match="Nobody can leave"):
        ask("puzzle", number=119, attempt=[ask("puzzle", number=119)["hint"], "out"])


def test_puzzles_are_asked_for_by_number_or_at_random():
    puzzle = ask("puzzle")
    assert ask("puzzle", number=puzzle["number"]) == puzzle
    for body in ({"number": -1}, {"number": puzzle["count"]}, {"attempt": ["1@a1"]}):
        with pytest.raises(Refusal, match="number"):
            ask("puzzle", **body)
