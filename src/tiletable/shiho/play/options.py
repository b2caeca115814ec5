"""What the host chooses in the lobby."""

from typing import Annotated

from msgspec import Meta, Struct

from tiletable.shiho.rules import Rules


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=3, le=7)] = 5
    diagonals: bool = False
    open_stacks: bool = False
    draw_rounds: Annotated[int, Meta(ge=1, le=1000)] | None = 30
    move_seconds: Annotated[int, Meta(ge=1, le=86_400)] | None = None

    def rules(self, players: int) -> Rules:
        return Rules(players, self.size, self.diagonals, self.draw_rounds)
