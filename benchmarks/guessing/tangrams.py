"""Reads a clone of KiloGram (Ji et al. 2022): tangrams, and the names that people gave them."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageDraw

_NAMES_AT = "29302bbc:data/full.json"
# The odd-numbered tangrams are kept back, and never opened.
_EVEN = re.compile(r"-\d*[02468]$")
_NUMBER = re.compile(r"-?[\d.]+(?:e-?\d+)?")
_ARTICLES = ("a", "an", "the")
_PIXELS = 448


@dataclass(frozen=True)
class Tangram:
    file: Path
    names: tuple[str, ...]

    def cutout(self) -> Image.Image:
        """The tiles in black, on nothing."""
        outlines = [
            _outline(tile) for tile in ElementTree.parse(self.file).findall(".//{*}polygon")
        ]
        points = np.vstack(outlines)
        scale = _PIXELS / np.ptp(points, axis=0).max()
        image = Image.new("RGBA", (_PIXELS + 1, _PIXELS + 1))
        for outline in outlines:
            placed = ((outline - points.min(axis=0)) * scale).round()
            ImageDraw.Draw(image).polygon(placed.ravel().tolist(), "black")
        return image


def _outline(tile: ElementTree.Element) -> np.ndarray:
    def pairs(text: str) -> np.ndarray:
        return np.array(_NUMBER.findall(text), float).reshape(-1, 2)

    matrix = pairs(tile.get("transform", "matrix(1 0 0 1 0 0)"))
    return pairs(tile.attrib["points"]) @ matrix[:2] + matrix[2]


def plain(name: str) -> str:
    """A name without its case, articles and plural."""
    text = " ".join(word for word in re.findall(r"\w+", name.lower()) if word not in _ARTICLES)
    return re.sub(r"(?<=[^s])s$|(?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=x))es$", "", text)


def read_tangrams(clone: Path) -> list[Tangram]:
    exported = clone / "data/full.json"
    show = ["git", "-C", str(clone), "show", _NAMES_AT]
    named = json.loads(
        exported.read_bytes() if exported.exists() else subprocess.check_output(show)
    )
    return [
        Tangram(file, tuple(plain(answer["whole"]) for answer in named[file.stem]))
        for file in sorted((clone / "dataset/tangrams-svg").glob("*.svg"))
        if _EVEN.search(file.stem) and file.stem in named
    ]
