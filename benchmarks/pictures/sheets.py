"""Contact sheets of the bots' pictures: python -m benchmarks.pictures.sheets FOLDER [WORD...]"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tiletable.show_and_tile import Artwork, build
from tiletable.tangram.designs import designs
from tiletable.tangram.raster import rasterize
from tiletable.tangram.tiles import EDGE_COLOUR


def sheet(pictures: Sequence[tuple[str, Artwork]], columns: int, size: int) -> Image.Image:
    """The pictures in rows, each with its caption in the top left corner."""
    rows, cell = -(-len(pictures) // columns), size + 3
    image = Image.new("RGB", (columns * cell + 3, rows * cell + 3), EDGE_COLOUR)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(max(12, size // 14))
    for index, (caption, artwork) in enumerate(pictures):
        x, y = 3 + index % columns * cell, 3 + index // columns * cell
        image.paste(rasterize(artwork, size), (x, y))
        pen.text((x + 4, y + 2), caption, fill=EDGE_COLOUR, font=font)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("words", nargs="*", help="default: the whole deck, by topic")
    parser.add_argument("--columns", type=int, default=8)
    parser.add_argument("--rows", type=int, default=5)
    parser.add_argument("--size", type=int, default=220, help="pixels a mat")
    args = parser.parse_intermixed_args()
    pictures = [(word, build(word, seed=1)) for word in args.words or designs()]
    args.folder.mkdir(parents=True, exist_ok=True)
    each = args.columns * args.rows
    for number, start in enumerate(range(0, len(pictures), each), 1):
        path = args.folder / f"sheet-{number}.png"
        image = sheet(pictures[start : start + each], args.columns, args.size)
        image.quantize(64).save(path, optimize=True)
        print(path)


if __name__ == "__main__":
    main()
