"""What people do on a Shiho board, and what they see there."""

from playwright.sync_api import Locator, Page, expect

from tiletable.shiho import Game

_TILES = (
    """(squares) => Object.fromEntries(squares.map((s) => [s.dataset.square, s.dataset.tile]))"""
)


def square(page: Page, name: str) -> Locator:
    return page.locator(f"[data-square={name}]")


def headline(page: Page) -> Locator:
    return page.locator(".shiho-head h1")


def detail(page: Page) -> Locator:
    return page.locator(".shiho-detail")


def expect_played(page: Page, count: int) -> None:
    expect(page.locator(".shiho-stage")).to_have_attribute("data-played", str(count))


def make_move(page: Page, move: str) -> None:
    """Taps or clicks the square once the move is on offer there, and chooses if asked to."""
    target = page.locator(f"[data-moves~='{move}']")
    asks = " " in target.get_attribute("data-moves")
    press = Locator.tap if page.evaluate("navigator.maxTouchPoints") else Locator.click
    press(target)
    if asks:
        press(page.locator(f"[data-move='{move}']"))


def expect_board(page: Page, game: Game) -> None:
    """For a table whose seats are in the order of the game's players."""
    expect_played(page, len(game.moves))
    tops = {name: f"{stack[-1]}:{len(stack)}" for name, stack in game.position.stacks().items()}
    assert page.locator("[data-square][data-tile]").evaluate_all(_TILES) == tops


def play_over_the_api(seats, moves) -> Game:
    game = Game(len(seats), seats[0].state()["size"])
    for move in moves:
        if move != "pass":
            seats[game.turn].act("move", move=move)
        game.play(move)
    return game
