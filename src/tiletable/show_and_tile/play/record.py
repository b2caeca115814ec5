"""What is public of a picture once it is revealed, and of a game once it is over."""

from collections import Counter

from msgspec import to_builtins

from tiletable.game import Json, Party
from tiletable.show_and_tile.play.state import Picture, State
from tiletable.tangram.artwork import Artwork


def record(state: State, party: Party) -> Json:
    gallery = state.gallery()
    return {
        "language": state.options.language,
        "scores": scores(state, party),
        "audience": {"scores": audience_scores(state, party)},
        "rounds": [
            {"round": number, "pictures": [revealed(p) for p in gallery if p.round == number]}
            for number in sorted({picture.round for picture in gallery})
        ],
        **outcome(state),
    }


def scores(state: State, party: Party) -> list[int]:
    return [state.scores.get(seat, 0) for seat in range(len(party.seats))]


def audience_scores(state: State, party: Party) -> list[Json]:
    score = state.audience_scores.get
    # Roles may be swapped once the game is over, so those who scored or built count as they did.
    members = {*party.in_role("audience"), *state.audience_scores} - state.scores.keys()
    listed = (seat for seat in members if score(seat) or not party.seats[seat].left)
    ranked = sorted(listed, key=lambda seat: (-score(seat, 0), seat))
    return [{"seat": seat, "score": score(seat, 0)} for seat in ranked]


def outcome(state: State) -> Json:
    """Winners and favourites, which stay secret until the game is over."""
    named = sorted(state.favourites.items()) if state.step == "over" else []
    audience = Counter(place for seat, place in named if seat not in state.scores)
    favourites = [
        {
            "round": place[0],
            "artist": place[1],
            "seats": [seat for seat, p in named if p == place and seat in state.scores],
            "audience": audience[place],
        }
        for place, _ in Counter(place for _, place in named).most_common()
    ]
    crowd = [{"round": place[0], "artist": place[1]} for place, _ in audience.most_common(1)]
    return {
        "winners": list(state.winners),
        "standings": _standings(state),
        "ending": state.ending,
        "favourites": favourites,
        "audience_favourite": crowd[0] if crowd else None,
    }


def _standings(state: State) -> list[Json]:
    if not state.winners:
        return []
    best = state.scores[state.winners[0]]
    # Format 1 does not say who dropped out, but a leader who did not win must have.
    scores = {
        seat: score
        for seat, score in state.scores.items()
        if seat in state.winners or (score < best and seat not in state.dropped)
    }
    return [
        {"seat": seat, "score": score, "place": 1 + sum(s > score for s in scores.values())}
        for seat, score in sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    ]


def exhibit(picture: Picture) -> Json:
    """A picture as it hangs in the gallery."""
    return {
        "round": picture.round,
        "artist": picture.artist,
        "word": picture.secret.word if picture.shown else None,
        "star": picture.secret.star if picture.shown else None,
        "artwork": Artwork(picture.colours, () if picture.hidden else picture.tiles).to_dict(),
        "cardboard": picture.cardboard,
        "hidden": picture.hidden,
    }


def revealed(picture: Picture) -> Json:
    """A picture with its making and its guesses, and the verdicts if its word has been shown."""
    points = [{"seat": seat, "points": points} for seat, points in picture.points.items()]
    return exhibit(picture) | {
        "history": [] if picture.hidden else to_builtins(list(picture.history)),
        "from_deck": picture.from_deck,
        "guesses": _guesses(picture),
        "points": points if picture.shown else None,
        "audience": {
            "guessed": len(picture.audience_guesses),
            "right": len(picture.audience_points) if picture.shown else None,
        },
    }


def _guesses(picture: Picture) -> list[Json]:
    group_of = {seat: group for group in picture.groups for seat in group}
    numbers: dict[tuple[int, ...], int] = {}
    guesses = []
    for seat, text in sorted(picture.guesses.items()):
        hidden = seat in picture.rude or seat in picture.hidden_guesses
        # In its group, a hidden guess could be read from its neighbour.
        group = (-1, seat) if hidden else group_of[seat]
        guesses.append(
            {
                "seat": seat,
                "text": None if hidden else text,
                "right": seat in picture.right if picture.shown else None,
                "hidden": hidden,
                "group": numbers.setdefault(group, len(numbers)),
                "ruling": picture.rulings.get(seat),
            }
        )
    return guesses
