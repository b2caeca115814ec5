"""Openly licensed icons of the subjects. docs/development/guessing.md credits them."""

import json
import math
import subprocess
from collections import defaultdict
from io import BytesIO
from random import Random

import resvg_py
from PIL import Image
from platformdirs import user_cache_path

from tiletable.tangram.guessing.subjects import subjects_by_name

# Iconify's packages: the version, and how the name of a solid icon ends.
_SETS = {
    "emojione": ("1.2.3", ""),
    "fa6-solid": ("1.2.4", ""),
    "fluent-emoji-flat": ("1.2.6", ""),
    "fxemoji": ("1.2.2", ""),
    "game-icons": ("1.2.4", ""),
    "material-symbols": ("1.2.98", ""),
    "mdi": ("1.2.3", ""),
    "mingcute": ("1.2.8", "-fill"),
    "noto": ("1.2.9", ""),
    "ph": ("1.2.2", "-fill"),
    "tabler": ("1.2.46", "-filled"),
    "twemoji": ("1.2.5", ""),
}
# Its names are phrases, such as "sitting-dog". In the others a phrase is a badge on another icon.
_DESCRIPTIVE_SET = "game-icons"
# In a set of icons these mostly mean something else.
_HOMONYMS = """
    balance bot chips coach hurricane letter mobile mouse note ram ray sign steps sub table tap
    top trainer window
""".split()  # noqa: SIM905
_FOLDER = user_cache_path("tiletable", appauthor=False) / "icons"
_PIXELS = 80
_MARGIN = 16


def load_icons() -> dict[int, list[Image.Image]]:
    """The icons of each subject. npm fetches the sets into the user's cache folder."""
    packages = [f"@iconify-json/{name}@{version}" for name, (version, _) in _SETS.items()]
    subprocess.run(["npm", "install", "--silent", "--prefix", _FOLDER, *packages], check=True)
    by_subject = defaultdict(list)
    for set_name, (_, solid) in _SETS.items():
        file = _FOLDER / "node_modules/@iconify-json" / set_name / "icons.json"
        collection = json.loads(file.read_bytes())
        for name, icon in collection["icons"].items():
            words = name.removesuffix(solid).split("-")
            if name.endswith(solid) and (subject := _subject(words, set_name)) is not None:
                by_subject[subject].append(_render({"width": 16, "height": 16} | collection | icon))
    return by_subject


def _subject(words: list[str], set_name: str) -> int | None:
    for name in (" ".join(words), *(words[-1:] if set_name == _DESCRIPTIVE_SET else [])):
        if name not in _HOMONYMS and (match := subjects_by_name("en").get(name)):
            return match.subject
    return None


def _render(icon: dict) -> Image.Image:
    box = f"0 0 {icon['width']} {icon['height']}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{icon["body"]}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, width=_PIXELS, skip_system_fonts=True)
    image = Image.open(BytesIO(bytes(png))).convert("RGBA")
    return image.crop((-_MARGIN, -_MARGIN, image.width + _MARGIN, image.height + _MARGIN))


def distort(icon: Image.Image, rng: Random) -> Image.Image:
    """The icon, mostly as a silhouette, perhaps mirrored, and a little tilted and stretched."""
    if rng.random() < 0.6:
        icon = Image.merge("RGBA", [Image.new("L", icon.size)] * 3 + [icon.getchannel("A")])
    tilt = rng.gauss(0, 0.1)
    skew = tilt + rng.gauss(0, 0.06)
    across = math.exp(rng.gauss(0, 0.13)) * rng.choice([-1, 1])
    x, y = icon.width / 2, icon.height / 2
    about_centre = (across, skew, x - across * x - skew * y, -tilt, 1, tilt * x)
    return icon.transform(icon.size, Image.Transform.AFFINE, about_centre)
