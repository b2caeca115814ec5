"""The running score of a match, or of rematches, and how it passes from game to game."""

from msgspec import Struct, convert, to_builtins

from tiletable.game import Json
from tiletable.shiho.play.options import Options


class Score(Struct, frozen=True):
    """After so many `games`, the `points` by seat."""

    games: int
    points: dict[int, float]

    def after_game(self, gains: dict[int, float]) -> "Score":
        points = {seat: had + gains.get(seat, 0) for seat, had in self.points.items()}
        return Score(self.games + 1, points)

    def ends_match(self, options: Options) -> bool:
        return 1 < options.games <= self.games

    @property
    def leaders(self) -> list[int]:
        most = max(self.points.values())
        return [seat for seat, points in self.points.items() if points == most]


def carried(score: Score, options: Options) -> Json:
    if score.ends_match(options):
        return {}
    in_force = to_builtins(options)
    del in_force["automatic"]
    return {"score": to_builtins(score, str_keys=True), "options": in_force}


def inherited(carry_over: Json, options: Options, players: tuple[int, ...]) -> Score:
    """A score goes on while the players and the options stay the same."""
    if "score" in carry_over:
        score, now = convert(carry_over["score"], Score, str_keys=True), to_builtins(options)
        # Not `==`, or an option that a later release adds would wipe a stored score.
        unchanged = all(now[name] == value for name, value in carry_over["options"].items())
        if unchanged and set(score.points) == set(players):
            return score
    return Score(0, dict.fromkeys(sorted(players), 0.0))
