"""What the simulator must know of each game in the catalogue."""

from tests.games import tile
from tests.show_and_tile.play.secrets import with_other_secrets
from tiletable.shiho.play.rules import yet_to_agree


class ShowAndTile:
    @staticmethod
    def options(rng):
        switches = ("mix_deck", "hide_mats", "approve", "pick_words", "real_tiles")
        return {switch: rng.random() < 0.3 for switch in switches} | {
            "rounds": rng.choice([1, 1, 2]),
            "build_seconds": rng.choice([None, 10, 40]),
            "guess_seconds": rng.choice([None, 10, 40]),
            "words": rng.choice([None, "ant, bee*, cow / bull, doe, eel, acorn"]),
        }

    @staticmethod
    def needed(table, rng):
        """A seat and an action that the game waits for, with no help from the host's `skip`."""
        state, host = table.state, table.meta.party.host
        if state.step == "reveal":
            return state.revealing if state.revealing in state.builders else host, {"type": "next"}
        if state.step.startswith("review"):
            return host, {"type": "approve"}
        seats = [seat for seat in state.builders if seat not in state.done]
        if state.step == "favourite":
            seats = [seat for seat in seats if state.candidates(seat)]
        if not seats:
            return None, None
        seat = rng.choice(seats)
        if state.step == "choose":
            return seat, {"type": "choose", "word": state.pictures[seat].cards[0][0].word}
        if state.step == "favourite":
            round, artist = rng.choice(state.candidates(seat))
            return seat, {"type": "favourite", "round": round, "artist": artist}
        return seat, {"type": "done"}

    @staticmethod
    def likely(table, rng):
        """An action that suits the step, whoever sends it."""
        state = table.state
        picture = rng.choice([*state.pictures.values()] or [None])
        if state.step == "build":
            return {"type": "place", **tile(rng.randrange(14), rng.randrange(1, 9))}
        if state.step == "guess":
            word = picture.word.word if picture.word else "left before choosing"
            texts = picture.choices or (word, "corn", "a corn", "")
            return {"type": "guess", "artist": picture.artist, "text": rng.choice(texts)}
        if state.step == "reveal" and state.on_stage.guesses:
            guesser = rng.choice([*state.on_stage.guesses])
            return {"type": rng.choice(["accept", "reject"]), "guesser": guesser}
        return None

    @staticmethod
    def check_secrets(table, seat, state):
        """The view would be the same if all that the seat may not know were different."""
        party, owner = table.meta.party, table.meta.owner
        reviewer = owner if party.host == owner and owner is not None else -1
        other = with_other_secrets(table.state, seat, reviewer)
        assert table.game.view(other, party, seat, 0) == state, "a secret shows"

    @staticmethod
    def unmoderated(record):
        """The parts of a record that hiding may not touch."""
        pictures = [picture for round in record["rounds"] for picture in round["pictures"]]
        kept = [
            (p["artist"], p["word"], p["points"], [(g["seat"], g["right"]) for g in p["guesses"]])
            for p in pictures
        ]
        return record | {"rounds": kept}


class Shiho:
    @staticmethod
    def options(rng):
        return {
            "size": rng.choice([3, 4, 5]),
            "open_stacks": rng.random() < 0.3,
            "draw_rounds": rng.choice([1, 3]),
            "move_seconds": rng.choice([None, None, 8]),
        }

    @staticmethod
    def needed(table, rng):
        return table.state.turn, {"type": "move", "move": rng.choice(table.state.legal)}

    @staticmethod
    def likely(table, rng):
        return {"type": "accept_draw"} if yet_to_agree(table.state, table.meta.party) else None

    @staticmethod
    def check_secrets(table, seat, state):
        if table.status == "playing":
            assert "moves" not in state, "a secret shows"
            assert table.options.open_stacks or "stacks" not in state, "a secret shows"
            assert {key for top in state["board"].values() for key in top} <= {"seat", "dots"}

    @staticmethod
    def unmoderated(record):
        return record


SCRIPTS = {"show-and-tile": ShowAndTile, "shiho": Shiho}
