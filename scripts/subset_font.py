"""Cuts the client's typeface from Baloo 2: `python -m scripts.subset_font`.

It fetches the font with npm, and writes src/tiletable/web/shell/fonts/. The font's licence
reserves no name, so the subsets keep theirs.
"""

import subprocess
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

PACKAGE = "@fontsource-variable/baloo-2@5.3.0"
FOLDER = Path(__file__).parent.parent / "src/tiletable/web/shell/fonts"
# Each lies within its `unicode-range` in theme.css.
RANGES = {
    "latin": "20-7E,A0-A1,AB,B0,B7,BA-BB,BF-FF,152-153,2013-2014,2018-201E,2026,2212",
    "latin-ext": "100-151,154-17F,218-21B,1E9E",
}
FEATURES = ["kern", "tnum"]
# Baloo's letters are small for their size, and its lines leave room for Devanagari. A smaller em
# enlarges them, and this ascent and descent centre them on a button.
EM, ASCENT, DESCENT = 930, 880, 280


def cut(source: bytes, characters: str) -> TTFont:
    font = TTFont(BytesIO(source), recalcTimestamp=False)
    options = subset.Options(layout_features=FEATURES, hinting=False, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(characters))
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wght": (450, 800)})
    font["head"].unitsPerEm = EM
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    return font


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            files = {file.name: archive.extractfile(file).read() for file in archive}
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "OFL.txt").write_bytes(files["package/LICENSE"])
    for name, characters in RANGES.items():
        source = files[f"package/files/baloo-2-{name}-wght-normal.woff2"]
        cut(source, characters).save(FOLDER / f"baloo-2-{name}.woff2")


if __name__ == "__main__":
    main()
