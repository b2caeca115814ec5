"""What the simulator and the contract test know of Show & Tile. See tests/simulation/scripts.py."""

from tests.games import tile
from tests.show_and_tile.play.secrets import with_other_secrets


def options(rng):
    switches = ("mix_deck", "hide_mats", "approve", "pick_words", "real_tiles", "quick_reveal")
    return {switch: rng.random() < 0.3 for switch in switches} | {
        "rounds": rng.choice([1, 1, 2]),
        "build_seconds": rng.choice([None, 10, 40]),
        "guess_seconds": rng.choice([None, 10, 40]),
        "words": rng.choice([None, "ant, bee*, cow / bull, doe, eel, acorn"]),
    }


def needed(table, rng):
    state, host = table.state, table.meta.party.host
    if state.step == "reveal":
        return state.revealing if state.revealing in state.builders else host, {"type": "next"}
    if state.step.startswith("review"):
        return host, {"type": "approve"}
    seats = [seat for seat in state.builders if seat not in (*state.done, *state.queued)]
    if state.step == "favourite":
        seats = [seat for seat in seats if state.candidates(seat)]
    if not seats:
        return None, None
    seat = rng.choice(seats)
    if state.step == "choose":
        return seat, {"type": "choose", "word": state.pictures[seat].cards[0][0].word}
    if state.step == "favourite":
        picture = rng.choice(state.candidates(seat))
        return seat, {"type": "favourite", "round": picture.round, "artist": picture.artist}
    return seat, {"type": "done"}


def likely(table, rng):
    state = table.state
    picture = rng.choice([*state.pictures.values()] or [None])
    if state.step == "choose" and rng.random() < 0.3:
        return {"type": "set_device", "device": rng.choice([1, 1, 1, None])}
    if state.step == "build":
        return {"type": "place", **tile(rng.randrange(14), rng.randrange(1, 9))}
    if state.step == "guess":
        word = picture.word.word if picture.word else "left before choosing"
        texts = picture.choices or (word, "corn", "a corn", "")
        return {"type": "guess", "artist": picture.artist, "text": rng.choice(texts)}
    if state.step == "reveal" and state.current_picture.speakers:
        guesser = rng.choice(state.current_picture.speakers)
        return {"type": "credit", "guesser": guesser, "right": rng.random() < 0.7}
    if state.step == "reveal" and state.current_picture.guesses:
        guesser = rng.choice([*state.current_picture.guesses])
        return {"type": rng.choice(["accept", "reject"]), "guesser": guesser}
    return None


def check_secrets(table, seat, state):
    """The view would be the same if all that the seat may not know were different."""
    party, owner = table.meta.party, table.meta.owner
    reviewer = owner if party.host == owner and owner is not None else -1
    other = with_other_secrets(table.state, seat, reviewer)
    assert table.game.view(other, party, seat, 0) == state, "a secret shows"


def unmoderated(record):
    pictures = [picture for round in record["rounds"] for picture in round["pictures"]]
    kept = [
        (p["artist"], p["word"], p["points"], [(g["seat"], g["right"]) for g in p["guesses"]])
        for p in pictures
    ]
    return record | {"rounds": kept}
