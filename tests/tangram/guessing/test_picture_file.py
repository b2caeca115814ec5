from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tiletable.refusal import Malformed, TooLarge
from tiletable.show_and_tile import build
from tiletable.tangram.guessing import picture_file
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.picture_file import read_picture
from tiletable.tangram.tiles import COLOURS, MAT_COLOUR, corners

BOAT = build("boat", 0, colours=("blue", "yellow"))
CLEAR = (0, 0, 0, 0)


def drawn(ground, fill=None, seam=None, size=500):
    image = Image.new("RGBA", (1000, 1000), ground)
    for placement in BOAT.tiles:
        points = [(100 * x, 100 * y) for x, y in corners(placement)]
        ImageDraw.Draw(image).polygon(points, fill or BOAT.colour_of(placement))
        if seam:
            ImageDraw.Draw(image).line([*points, points[0]], seam, 4)
    return image.resize((size, size), Image.Resampling.BILINEAR)


def screenshot(page, mat=MAT_COLOUR, clutter=True):
    image = Image.new("RGBA", (1280, 720), page)
    image.paste(drawn(mat), (90, 120))
    if clutter:
        ImageDraw.Draw(image).rectangle((700, 500, 1100, 600), COLOURS["red"])
        ImageDraw.Draw(image).text((100, 130), "Round 1", "black")
    return image


def tight(image):
    return image.crop(drawn(CLEAR).getbbox())


ONE_COLOUR = {
    "black on white": lambda: drawn("white", "black").convert("L"),
    "one bit": lambda: drawn("white", "black").convert("1", dither=Image.Dither.NONE),
    "16 bits": lambda: Image.fromarray(
        np.asarray(drawn("white", "grey").convert("L"), np.uint16) * 257
    ),
    "white on black": lambda: drawn("black", "white"),
    "white on nothing": lambda: drawn(CLEAR, "white"),
    "grey with white seams": lambda: tight(drawn("white", "lightgray", "white")),
    "grey with white seams on nothing": lambda: drawn(CLEAR, "lightgray", "white"),
    "grey with black seams": lambda: drawn("white", "lightgray", "black"),
    "outlines": lambda: drawn("white", "white", "black"),
    "tiny": lambda: drawn("white", "black", size=96),
}
TWO_COLOURS = {
    "on nothing": lambda: drawn(CLEAR),
    "palette": lambda: drawn("white").convert("P"),
    "the mat": lambda: drawn(MAT_COLOUR, size=2400),
    "a light page": lambda: screenshot("#faf3e3"),
    "a dark page": lambda: screenshot("#1b2a55"),
    "paper on a table": lambda: screenshot("#553311", "white", clutter=False),
    "paper on nothing": lambda: screenshot(CLEAR, "white", clutter=False),
}


def ink(figure):
    return np.asarray(figure.centred(64, 60).getchannel("A")) > 127


@pytest.mark.parametrize("look", [*ONE_COLOUR, *TWO_COLOURS])
def test_the_tiles_are_found(look, tmp_path):
    (ONE_COLOUR | TWO_COLOURS)[look]().save(tmp_path / "boat.png", compress_level=1)
    figure = read_picture(tmp_path / "boat.png")
    found, true = ink(figure), ink(Figure.of(BOAT))
    assert (found & true).sum() / (found | true).sum() > 0.85
    assert figure.one_colour == figure.classic == (look in ONE_COLOUR)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_artwork_is_read_whatever_its_file_is_called(encoding, tmp_path):
    (tmp_path / "boat").write_text(BOAT.to_json(), encoding)
    assert read_picture(tmp_path / "boat").cutout == Figure.of(BOAT).cutout


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 900), (40, 40)])
@pytest.mark.parametrize("ground", ["white", "black", MAT_COLOUR, CLEAR])
def test_a_blank_image_is_empty_and_a_speck_does_no_harm(size, ground, tmp_path):
    image = Image.new("RGBA", size, ground)
    image.save(tmp_path / "blank.png")
    assert read_picture(tmp_path / "blank.png").cutout.getbbox() is None
    image.putpixel((0, 0), (200, 0, 0, 255))
    image.save(tmp_path / "speck.png")
    assert read_picture(tmp_path / "speck.png").on_white().size == (224, 224)


def png():
    drawn("white").save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "neither a PNG nor"),
        (lambda: b"<svg/>", "neither a PNG nor"),
        (lambda: png()[:600], "damaged"),
        (lambda: b'{"tiles": 3}', "not an artwork"),
    ],
)
def test_a_bad_file_is_refused_by_name(content, cause, tmp_path):
    (tmp_path / "bad.png").write_bytes(content())
    with pytest.raises(Malformed, match=cause):
        read_picture(tmp_path / "bad.png")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_PIXELS"])
def test_a_picture_past_a_limit_is_refused(limit, monkeypatch, tmp_path):
    monkeypatch.setattr(picture_file, limit, 1000)
    (tmp_path / "big.png").write_bytes(png())
    with pytest.raises(TooLarge, match="at most"):
        read_picture(tmp_path / "big.png")
