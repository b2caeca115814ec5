"""Writes web/shell/figures.js from figures.txt: python -m scripts.figures"""

import json
from importlib.resources import files
from pathlib import Path

from tiletable.table.avatars import BOT_FIGURES
from tiletable.tangram.designs.notation import read_designs, read_parts

TARGET = Path(__file__).parents[2] / "src/tiletable/web/shell/figures.js"
BOX = 200
HEAD = f"""// Written by `python -m scripts.figures`. Points lie in a square of {BOX}, on its floor.

export const BOT_FIGURES = {json.dumps(BOT_FIGURES)};

/**
 * The colour that suits each figure, its eyes, and its tiles from the bottom up.
 * A tile that begins with * shows the accent.
 * @type {{Record<string, [string, string, string]>}}
 */
// biome-ignore format: a line for each figure
export const FIGURES = {{
"""


def figure(line: str, shared: str) -> str:
    drawing, _, eyes = line.partition("; ")
    (design,) = read_designs(drawing, read_parts(shared))
    # A design is centred, and the eyes must move with it.
    as_written = read_parts(f"{shared}\n{drawing}")[drawing.partition(": ")[0]]
    shift = design.pieces[0].centre - as_written[0].centre
    corners = [point for piece in design.pieces for point in piece.points]
    right, bottom = max(p.real for p in corners), max(p.imag for p in corners)
    scale = BOX / 2 / max(right, bottom)

    def points(some: list[complex] | tuple[complex, ...]) -> str:
        placed = ((point - bottom * 1j) * scale + complex(BOX / 2, BOX) for point in some)
        return " ".join(f"{round(point.real)},{round(point.imag)}" for point in placed)

    pupils = [complex(*map(float, eye.split(","))) + shift for eye in eyes.split()]
    tiles = ";".join("*" * piece.accent + points(piece.points) for piece in design.pieces)
    return f'  {design.word}: ["{design.colours[0]}", "{points(pupils)}", "{tiles}"],\n'


def module() -> str:
    shared = files("tiletable.tangram.designs").joinpath("parts.txt").read_text(encoding="utf-8")
    lines = Path(__file__).with_name("figures.txt").read_text(encoding="utf-8").splitlines()
    drawn = [figure(line, shared) for line in lines if line and not line.startswith("#")]
    return f"{HEAD}{''.join(drawn)}}};\n"


if __name__ == "__main__":
    TARGET.write_text(module(), encoding="utf-8")
