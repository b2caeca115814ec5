from io import BytesIO

import msgspec
import pytest
from PIL import Image, ImageColor, ImageSequence
from PIL.PngImagePlugin import PngInfo

from tiletable.refusal import Refusal
from tiletable.tangram.animation import MAX_STEPS, GifRequest, make_gif
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import COLOURS, EDGE_COLOUR, MAT_COLOUR, SEAM_COLOURS, Placement

SQUARE = Placement(10, 5, 5)
PICTURE = Artwork(("blue", "red"), (SQUARE,))
MIDDLE, IN_THE_BAND = (240, 240), (20, 520)


def png(size=(480, 80), mode="RGB", **texts):
    file, info = BytesIO(), PngInfo()
    for key, text in texts.items():
        info.add_text(key, text)
    Image.new(mode, size, "#00ff00").save(file, "PNG", pnginfo=info)
    return file.getvalue()


def decoded(request):
    with Image.open(BytesIO(make_gif(request).content), formats=["GIF"]) as gif:
        assert gif.info["loop"] == 0
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


def near(colour):
    return pytest.approx(ImageColor.getrgb(colour), abs=6)


def test_it_goes_through_the_steps_and_holds_the_picture_with_its_caption():
    steps = ((Placement(10, 5, 5, flipped=True),), ())
    frames = decoded(GifRequest(PICTURE, steps, png()))
    (cover, _), *building, (finished, hold) = frames
    assert cover.tobytes() == finished.tobytes()
    assert finished.size == (480, 560)
    assert hold >= 2000
    assert finished.getpixel(IN_THE_BAND) == near("#00ff00")
    assert all(image.getpixel(IN_THE_BAND) == near(EDGE_COLOUR) for image, _ in building)
    rests = [image.getpixel(MIDDLE) for image, ms in building if ms > 100]
    assert rests == [near(c) for c in (MAT_COLOUR, COLOURS["red"], MAT_COLOUR, COLOURS["blue"])]
    # The square is seen from close by: its side is 480 / 5.5 pixels.
    assert finished.getpixel((240 + 40, 240)) == near(COLOURS["blue"])
    assert finished.getpixel((240 + 43, 240)) == near(SEAM_COLOURS["blue"])


def test_without_steps_the_tiles_are_laid_in_order():
    stack = Artwork(("blue", "red"), (Placement(0, 5, 5, flipped=True), SQUARE))
    _, *frames = decoded(GifRequest(stack))
    assert frames[0][0].size == (480, 480)
    rests = [image.getpixel((270, 210)) for image, ms in frames if ms > 100]
    assert rests == [near(c) for c in (MAT_COLOUR, COLOURS["red"], COLOURS["blue"])]


def test_an_empty_mat_is_one_frame():
    assert len(decoded(GifRequest(Artwork(("blue", "red"), ())))) == 1


def test_the_longest_history_stays_short():
    steps = tuple((Placement(10, 3 + n / 20, 4),) for n in range(MAX_STEPS))
    assert sum(ms for _, ms in decoded(GifRequest(PICTURE, steps))) < 10_000
    with pytest.raises(msgspec.ValidationError, match="steps"):
        msgspec.convert({"artwork": PICTURE.to_dict(), "steps": [[]] * (MAX_STEPS + 1)}, GifRequest)


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (GifRequest(Artwork(("blue", "pink"), ())), "bad_colours"),
        (GifRequest(PICTURE, ((SQUARE, SQUARE),)), "tile_twice"),
        (GifRequest(PICTURE, caption=b""), "bad_picture"),
        (GifRequest(PICTURE, caption=png()[:60]), "bad_picture"),
        (GifRequest(PICTURE, caption=png((480, 81))), "bad_picture"),
        (GifRequest(PICTURE, caption=png(mode="L", transparency="no number")), "bad_picture"),
    ],
)
def test_a_bad_request_is_refused(request_, code):
    with pytest.raises(Refusal) as caught:
        make_gif(request_)
    assert caught.value.code == code
