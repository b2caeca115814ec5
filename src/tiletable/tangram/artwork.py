"""A picture: a pair of colours and the tiles on the mat, from bottom to top."""

from collections import Counter
from collections.abc import Iterable
from json import detect_encoding
from typing import Any

import msgspec

from tiletable.refusal import Malformed, TooLarge
from tiletable.tangram.tiles import (
    COLOURS,
    MAT_COLOUR,
    MAT_SIZE,
    SEAM_COLOURS,
    SEAM_WIDTH,
    Placement,
    corners,
)

MAX_JSON_SIZE = 100_000


def check_colours(colours: tuple[str, ...]) -> None:
    """Refuse anything but two different tile colours, which may come in either order."""
    if len(colours) != 2 or colours[0] == colours[1] or not set(colours) <= COLOURS.keys():
        raise Malformed(
            "bad_colours",
            f"A picture has two different colours out of {', '.join(COLOURS)}, "
            f"not {list(colours)!r:.60}.",
        )


def check_tiles(tiles: Iterable[Placement]) -> None:
    for tile, uses in Counter(placement.tile for placement in tiles).items():
        if uses > 1:
            raise Malformed("tile_twice", f"Tile {tile} is on the mat {uses} times.")


class Artwork(msgspec.Struct, frozen=True):
    colours: tuple[str, str]
    tiles: tuple[Placement, ...]

    def colour_of(self, placement: Placement) -> str:
        """The colour that a tile shows, as `#rrggbb`."""
        return COLOURS[self.colours[placement.flipped]]

    def seam_of(self, placement: Placement) -> str:
        """The colour of a tile's outline, as `#rrggbb`."""
        return SEAM_COLOURS[self.colours[placement.flipped]]

    def to_dict(self) -> dict[str, Any]:
        return {"colours": list(self.colours), "tiles": msgspec.to_builtins(list(self.tiles))}

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_svg(self) -> str:
        """The whole mat as an SVG document."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {MAT_SIZE} {MAT_SIZE}" '
            f'width="600" height="600">'
            f'<rect width="{MAT_SIZE}" height="{MAT_SIZE}" fill="{MAT_COLOUR}"/>'
            f'<g stroke-width="{SEAM_WIDTH}" '
            f'stroke-linejoin="round">{"".join(map(self._polygon, self.tiles))}</g></svg>'
        )

    def _polygon(self, placement: Placement) -> str:
        points = " ".join(f"{x:.3f},{y:.3f}" for x, y in corners(placement))
        fill, stroke = self.colour_of(placement), self.seam_of(placement)
        return f'<polygon points="{points}" fill="{fill}" stroke="{stroke}"/>'

    def check(self) -> None:
        """Refuse what the field types let through: unknown colours, or a tile used twice."""
        check_colours(self.colours)
        check_tiles(self.tiles)

    @classmethod
    def from_json(cls, source: str | bytes) -> "Artwork":
        """Read what `to_json` wrote. Anything but a legal picture raises a ValueError."""
        if len(source) > MAX_JSON_SIZE:
            raise TooLarge("artwork_too_large", "An artwork file is at most 100 kB.")
        try:
            # Windows editors and shells save JSON with a byte order mark, or as UTF-16.
            text = source if isinstance(source, str) else source.decode(detect_encoding(source))
            artwork = msgspec.json.decode(text.removeprefix("\ufeff"), type=cls)
        except msgspec.ValidationError as error:
            raise Malformed("bad_artwork", f"This is not an artwork: {error}.") from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Malformed("bad_artwork", f"This is not JSON: {error}.") from None
        artwork.check()
        return artwork
