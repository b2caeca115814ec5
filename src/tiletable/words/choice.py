"""What a host can choose about how their list is read."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Separator = Literal["comma", "semicolon", "tab", "pipe", "dash", "space", "none"]
SEPARATOR_NAMES: tuple[Separator, ...] = get_args(Separator)


class Choice(Struct, frozen=True):
    """Columns count from 1, and None leaves it to the guess."""

    column: Annotated[int, Meta(ge=1)] | Literal["all"] | None = None
    skip_rows: Annotated[int, Meta(ge=0)] | None = None
    alias_column: Annotated[int, Meta(ge=0)] | None = None  # 0 is none.
    separator: Separator | None = None
