import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from tests.browser.editor.gestures import Builder
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import COLOURS, SEAM_COLOURS, TILE_COUNT, Placement, corners

LOAD = """async () => {
    const style = document.querySelector("link[href$='editor.css']").href;
    for (const name of ["picture", "replay", "export"]) {
        Object.assign(window, await import(new URL(`../${name}.js`, style)));
    }
}"""


@pytest.fixture
def page(devices):
    page = devices.laptop(path="practice", reduced_motion="no-preference")
    Builder(page, mouse=True)
    page.evaluate(LOAD)
    return page


def saved(page, how, artwork):
    with page.expect_download() as download:
        page.evaluate(f"art => {how}(pictureSvg(art), '../Käse: 1')", artwork.to_dict())
    assert download.value.suggested_filename.startswith("Käse-1.")
    return download.value.path().read_bytes()


def test_pictures_have_the_servers_geometry_and_seams(page):
    tiles = [Placement(n, n * 0.7, 9 - n / 2, n * 37.5, n % 2 == 1) for n in range(TILE_COUNT)]
    artwork = Artwork(("blue", "red"), tuple(tiles))
    polygons = ElementTree.fromstring(saved(page, "saveSvg", artwork)).findall(".//{*}polygon")
    for tile, polygon in zip(tiles, polygons, strict=True):
        drawn = [float(n) for n in polygon.get("points").replace(",", " ").split()]
        assert drawn == pytest.approx([n for point in corners(tile) for n in point], abs=1e-4)
        assert polygon.get("fill") == artwork.colour_of(tile)
        assert polygon.get("stroke") == artwork.seam_of(tile)

    # Two triangles that share their long side, across the middle of the mat.
    halves = (Placement(0, 14 / 3, 14 / 3), Placement(1, 16 / 3, 16 / 3, 180))
    square = Artwork(("blue", "red"), halves)
    page.evaluate(
        """art => {
            const { node, show } = createPicture({ label: "seam" });
            node.style.width = "333px";
            document.querySelector("main").replaceChildren(node);
            show(art);
        }""",
        square.to_dict(),
    )
    blue, seam = (ImageColor.getrgb(shades["blue"]) for shades in (COLOURS, SEAM_COLOURS))
    for png in (page.get_by_label("seam").screenshot(), saved(page, "savePng", square)):
        image = Image.open(io.BytesIO(png)).convert("RGB")
        inside = image.crop([round(image.width * share) for share in (0.42, 0.42, 0.58, 0.58)])
        for (darkest, lightest), tile, line in zip(inside.getextrema(), blue, seam, strict=True):
            assert darkest == tile
            assert (tile + line) / 2 < lightest <= line + 10


def test_a_replay_goes_through_the_history_and_ends_on_the_artwork(page):
    def tile(number):
        return {"tile": number, "x": 5, "y": 5, "turn": 0, "flipped": False}

    history = [tile(0), tile(4), tile(0), {"remove": 4}, {"tiles": [tile(6), tile(7)]}]
    page.clock.install(time=0)
    page.clock.pause_at(600)
    page.evaluate(
        """([tiles, history]) => {
            window.mat = createPicture();
            replay(mat, { colours: ["blue", "red"], tiles }, history, 1);
        }""",
        [[tile(9)], history],
    )
    seen = []
    for _ in range(6):
        seen.append(page.evaluate("[...mat.node.lastChild.children].map(n => +n.dataset.tile)"))
        page.clock.run_for(200)
    assert seen == [[0], [0, 4], [4, 0], [0], [6, 7], [9]]
