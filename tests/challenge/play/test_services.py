import json
from random import Random

import msgspec
import pytest

from tiletable.challenge.outlines.book import book, find
from tiletable.challenge.outlines.lesson import read_lesson
from tiletable.challenge.outlines.puzzle import BOTH_TANGRAMS, ONE_TANGRAM
from tiletable.challenge.play import GAME
from tiletable.refusal import Refusal

SQUARE = {"tile": 10, "x": 5, "y": 5}


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def ask(name, **body):
    service = GAME.services[name]
    return as_json(service.answer(msgspec.convert(body, service.request)))


def solved(outline, tiles):
    outline, artwork = ({"colours": ["red", "blue"], "tiles": each} for each in (outline, tiles))
    return ask("check", outline=outline, artwork=artwork)["solved"]


def solution(outline_id):
    return as_json(find(outline_id).solution)


def moved(tile, x=0, y=0, turn=0):
    return tile | {"x": tile["x"] + x, "y": tile["y"] + y, "turn": tile["turn"] + turn}


def squeezed(outline_id):
    """No two tiles overlap by much, but together they cover too little for any solution."""
    return [moved(t, (5 - t["x"]) / 25, (5 - t["y"]) / 25) for t in solution(outline_id)]


def test_every_outline_is_solved_by_its_solution_a_little_off_and_not_by_a_near_miss():
    rng = Random(0)
    for puzzle in book():
        tiles = as_json(puzzle.solution)
        sloppy = [moved(t, *(rng.uniform(-0.025, 0.025) for _ in "xy"), 0.3) for t in tiles]
        assert solved(tiles, sloppy), puzzle.id
        one, *others = rng.sample(tiles, len(tiles))
        for miss in ([], [moved(one, x=0.25)], [moved(one, turn=15)]):
            assert not solved(tiles, others + miss), (puzzle.id, miss)


def test_any_other_arrangement_counts_with_any_of_the_14_tiles():
    assert solved(solution("square-2"), solution("square-4"))
    assert solved(solution("square-2"), solution("square-5"))
    mirrored = [
        tile | {"x": 10 - tile["x"], "turn": -tile["turn"], "flipped": not tile["flipped"]}
        for tile in solution("square-7")
    ]
    assert solved(solution("square-7"), mirrored)
    second_set = [tile | {"tile": tile["tile"] + 2} for tile in solution("square-2")]
    assert solved(solution("square-5"), second_set)


def test_the_same_tiles_in_another_figure_or_place_do_not_count():
    assert not solved(solution("square-7"), solution("rectangle"))
    assert not solved(solution("cat"), [moved(tile, y=0.3) for tile in solution("cat")])


def test_nothing_solves_an_empty_outline():
    assert not solved([], [])
    assert not solved([], [SQUARE])


def test_a_malformed_artwork_is_refused_on_either_side():
    for pair in (([SQUARE, SQUARE], [SQUARE]), ([], [SQUARE, SQUARE])):
        with pytest.raises(Refusal, match="Tile 10 is on the mat 2 times"):
            solved(*pair)


def test_the_book_is_served_without_its_solutions():
    puzzles = {puzzle["id"]: puzzle for puzzle in ask("book", language="de")["puzzles"]}
    assert len(puzzles) == len(book())
    assert puzzles["cat"].keys() == {"id", "name", "grade", "tags", "pieces", "rings"}
    assert puzzles["cat"]["name"] == "Katze"


@pytest.mark.parametrize(
    ("numbers", "only", "pieces"),
    [
        ([11], False, ONE_TANGRAM),
        ([11], True, (10,)),
        ([10, 11], False, BOTH_TANGRAMS),
        ([3, 9], True, (0, 6)),
    ],
)
def test_a_teachers_outline_gets_a_tray_that_holds_its_solution(numbers, only, pieces):
    tiles = [{"tile": number, "x": 2 + 4 * n, "y": 5} for n, number in enumerate(numbers)]
    (puzzle,) = ask("lesson", lesson={"outlines": [{"tiles": tiles, "only": only}]})["puzzles"]
    assert tuple(puzzle["pieces"]) == pieces
    assert {tile["tile"] for tile in puzzle["solution"]} <= set(pieces)
    assert solved(tiles, puzzle["solution"])


def test_a_lessons_texts_are_cleaned_and_a_blank_name_becomes_a_number():
    outlines = [{"name": name, "tiles": [SQUARE]} for name in ("\u202eBox\x00\n 1", "\u200b ")]
    lesson = {"title": " 3b\tshapes\ud800", "outlines": [*outlines, {"id": "cat"}]}
    answer = ask("lesson", lesson=lesson, language="es")
    assert answer["title"] == "3b shapes"
    assert [puzzle["name"] for puzzle in answer["puzzles"]] == ["Box 1", "Silueta 2", "Gato"]


@pytest.mark.parametrize(
    ("outline", "code"),
    [
        ({"id": "Box"}, "outline_unknown"),
        ({"tiles": []}, "outline_empty"),
        ({"tiles": [SQUARE | {"x": 9.7}]}, "outline_off_mat"),
        ({"tiles": [SQUARE, SQUARE | {"tile": 11, "x": 5.7}]}, "outline_overlap"),
        ({"tiles": squeezed("square-7")}, "outline_overlap"),
        ({"tiles": [SQUARE, SQUARE | {"x": 7}]}, "tile_twice"),
    ],
)
def test_a_refusal_names_the_faulty_outline(outline, code):
    with pytest.raises(Refusal, match=r"^Outline 2: .*“Box”") as refusal:
        ask("lesson", lesson={"outlines": [{"id": "cat"}, {"name": "Box", **outline}]})
    assert (refusal.value.code, refusal.value.status) == (code, 422)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "bad_lesson"),
        ('{"x":' + "[" * 50_000, "bad_lesson"),
        (json.dumps({"title": "x" * 81, "outlines": [{"id": "cat"}]}), "bad_lesson"),
        (json.dumps({"outlines": [{"id": "cat"}]}) + " " * 100_000, "bad_lesson"),
        (json.dumps({"outlines": []}), "lesson_length"),
        (json.dumps({"outlines": [{"id": "cat"}] * 21}), "lesson_length"),
    ],
    ids=["cut", "deep", "title", "large", "none", "many"],
)
def test_a_lesson_has_limits(text, code):
    with pytest.raises(Refusal) as refusal:
        read_lesson(text)
    assert refusal.value.code == code
