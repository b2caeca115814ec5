"""A position drawn in plain text. Elements are the letters A to G: `B2` is a 2-dot tile of B."""

from tiletable.shiho.position import Position

LETTERS = "ABCDEFG"
_TERMINAL_COLOURS = (31, 34, 32, 35, 33, 37, 36)


def draw(position: Position, *, open_stacks: bool = False, colour: bool = False) -> str:
    """With open stacks, the covered tiles precede the top one in small letters, lowest first."""
    size, stacks = position.rules.size, position.stacks()
    width = 6 if open_stacks else 4

    def paint(text: str, player: int) -> str:
        return f"\x1b[1;{_TERMINAL_COLOURS[player]}m{text}\x1b[0m" if colour else text

    def cell(name: str) -> str:
        if name not in stacks:
            return ".".rjust(width)
        *covered, top = stacks[name]
        beneath = "".join(LETTERS[player].lower() for player in covered if open_stacks)
        return beneath.rjust(width - 2) + paint(f"{LETTERS[top]}{len(covered) + 1}", top)

    files = "abcdefg"[:size]
    rows = [f"{rank}{''.join(cell(f'{f}{rank}') for f in files)}" for rank in range(size, 0, -1)]
    hands = [
        f"{paint(LETTERS[player], player)} holds {_hand(hand)}"
        for player, hand in enumerate(position.hands)
    ]
    footer = " " + "".join(file.rjust(width) for file in files)
    return "\n".join([*rows, footer, "", *hands, _status(position)])


def _hand(hand: tuple[int, ...]) -> str:
    return " ".join(str(dots) * held for dots, held in enumerate(hand, 1) if held) or "nothing"


def _status(position: Position) -> str:
    if position.winner is not None:
        how = f"with {' '.join(position.line)}" if position.line else "as the last player left"
        return f"{LETTERS[position.winner]} has won {how}"
    if position.over:
        return "Drawn"
    second = f" with {LETTERS[position.element]}" if position.element != position.turn else ""
    return f"{LETTERS[position.turn]} to move{second}, phase {position.phase}"
