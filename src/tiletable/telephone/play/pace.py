"""How long each beat of the reveal lasts, and how long a whole game is likely to take."""

from tiletable.telephone.play.options import MAX_PLAYERS, MIN_PLAYERS, PublicOptions
from tiletable.telephone.play.state import Chain, Link

SUSPENSE_SECONDS = 2
_TITLE_SECONDS = 2
_PUNCHLINE_SECONDS = 1
_PICTURE_SECONDS = 6
_RECAP_SECONDS = 6
_GLANCE_SECONDS = 3
_LETTERS_A_SECOND = 20
_HIDDEN_SECONDS = 2
# Up to so many chains get their full time, and the most get this share of it.
_LEISURELY_CHAINS = 8
_BRISKEST = 0.65

# What people are assumed to need, in seconds, where no timer stops them sooner.
_TO_WRITE = 40
_TO_BUILD = 180
_TO_REVIEW_ONE = 2
_TO_NAME_A_FAVOURITE = 40
_USUAL_TEXT = "a penguin on skis"


def link_seconds(chain: Chain, shown: int, chains: int) -> int:
    """For the newest of the links that are shown, in a game of so many chains."""
    link = chain[shown - 1]
    if link.hidden:
        return _HIDDEN_SECONDS
    if link.is_picture:
        seconds = _PICTURE_SECONDS * _tempo(chains)
    else:
        # People read no faster for being many.
        seconds = _GLANCE_SECONDS * _tempo(chains) + len(link.text) / _LETTERS_A_SECOND
    extra = _TITLE_SECONDS if shown == 1 else _PUNCHLINE_SECONDS if shown == len(chain) else 0
    return round(seconds) + extra


def recap_seconds(chains: int) -> int:
    return round(_RECAP_SECONDS * _tempo(chains))


def _tempo(chains: int) -> float:
    crowd = max(0, chains - _LEISURELY_CHAINS) / (MAX_PLAYERS - _LEISURELY_CHAINS)
    return 1 - (1 - _BRISKEST) * crowd


def estimate_minutes(options: PublicOptions, players: int) -> int:
    players = max(players, MIN_PLAYERS)
    text, picture = Link(0, text=_USUAL_TEXT), Link(0, ("blue", "red"))
    chain = tuple(picture if turn % 2 else text for turn in range(options.turns(players)))
    to_write = min(options.write_seconds or _TO_WRITE, _TO_WRITE)
    to_build = min(options.build_seconds or _TO_BUILD, _TO_BUILD)
    making = sum(to_build if link.is_picture else to_write for link in chain)
    reviews = len(chain) * players * _TO_REVIEW_ONE if options.approve else 0
    links = sum(link_seconds(chain, shown + 1, players) for shown in range(len(chain)))
    reveal = players * (links + SUSPENSE_SECONDS + recap_seconds(players))
    return round((making + reviews + reveal + _TO_NAME_A_FAVOURITE) / 60)
