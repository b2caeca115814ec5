"""Each round's task, and a mat for each player."""

from tiletable.challenge.outlines.puzzle import GRADES, ONE_TANGRAM, Puzzle
from tiletable.challenge.play import events
from tiletable.challenge.play.options import Resources
from tiletable.challenge.play.state import State
from tiletable.game import Context
from tiletable.tangram.play.colours import deal_colours
from tiletable.tangram.tiles import COLOUR_PAIRS
from tiletable.words.options import draw


def deal(state: State, context: Context) -> events.Dealt:
    index, resources = state.round.number, context.resources
    if state.options.lesson:
        return events.Dealt(index + 1, resources.puzzles[index])
    if state.options.tasks[index] == "outline":
        return events.Dealt(index + 1, _draw_outline(state, context, resources))
    word = draw(resources.words, state.word_uses, 1, context.rng)[0].word
    # The same for everybody, or they would tell a voter whose picture it is.
    colours = resources.colours.get(word) or context.rng.choice(COLOUR_PAIRS)
    return events.Dealt(index + 1, word=word, colours=colours)


def _draw_outline(state: State, context: Context, resources: Resources) -> Puzzle:
    """One of the least used of the round's grade."""
    tasks = state.options.tasks
    before = tasks[: state.round.number].count("outline")
    grade = state.options.grade or GRADES[before * len(GRADES) // tasks.count("outline")]
    # The figures of fewer tiles are for lessons: as a race they are over at once.
    whole = [p for p in resources.puzzles if len(p.pieces) >= len(ONE_TANGRAM)]
    graded = [puzzle for puzzle in whole if puzzle.grade == grade] or whole
    shuffled = context.rng.sample(graded, len(graded))
    return min(shuffled, key=lambda puzzle: state.outline_uses.get(puzzle.id or "", 0))


def hand_out_mats(state: State, context: Context) -> list[events.Joined]:
    """To the players who have none: all as a round begins, and then whoever sits down."""
    players = context.party.in_role("player")
    newcomers = sorted(set(players).difference(state.builders))
    if not newcomers:
        return []
    kept = {
        seat: entry.colours
        for each in (*state.earlier, state.round)
        if each.puzzle
        for seat, entry in each.entries.items()
    }
    own = deal_colours(context.party, kept)
    return [events.Joined(n, state.round.colours or own[n], context.now) for n in newcomers]
