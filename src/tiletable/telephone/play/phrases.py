"""The phrases that a table offers: its words, most with a twist, as a penguin on skis."""

from collections.abc import Sequence
from random import Random

from tiletable.game import Context
from tiletable.telephone.play.events import Offered
from tiletable.telephone.play.options import Options
from tiletable.telephone.play.state import State
from tiletable.words.options import draw

OFFERS = 3

# Model-written. None agrees with its noun in gender or number, and each takes only a few tiles.
_TWISTS = {
    "en": """on skis, on wheels, on stilts, on a skateboard, on the moon, on a mountain, on holiday,
        on fire, in a boat, in the bath, in the rain, in a party hat, in high heels, in a bow tie,
        with a crown, with wings, with a moustache, with a balloon, under an umbrella, upside down,
        doing yoga, up a tree, on a diving board, in a hurry""",
    "de": """auf Skiern, auf Rädern, auf Stelzen, auf dem Skateboard, auf dem Mond, auf dem Gipfel,
        im Urlaub, in Flammen, im Ruderboot, in der Badewanne, im Regen, mit Partyhut,
        auf Stöckelschuhen, mit Krawatte, mit Krone, mit Flügeln, mit Schnurrbart, mit Luftballon,
        unterm Regenschirm, im Kopfstand, beim Yoga, auf einem Baum, auf dem Sprungbrett,
        in Eile""",
    "es": """con esquís, sobre ruedas, con zancos, en monopatín, en la luna, en una montaña,
        de vacaciones, en llamas, en una barca, en la bañera, bajo la lluvia, con gorro de fiesta,
        con tacones, con corbata, con corona, con alas, con bigote, con un globo, bajo un paraguas,
        patas arriba, haciendo yoga, en un árbol, en un trampolín, con prisa""",
    "fr": """à skis, à roulettes, sur des échasses, en skate, sur la lune, sur une montagne,
        en vacances, en feu, en barque, dans son bain, sous la pluie, en chapeau pointu,
        en talons hauts, en cravate, avec une couronne, avec des ailes, à moustache, avec un ballon,
        sous un parapluie, à l’envers, au yoga, dans un arbre, sur un plongeoir, en retard""",
}
TWISTS = {
    language: tuple(twist.strip() for twist in twists.split(","))
    for language, twists in _TWISTS.items()
}


def offer(state: State, context: Context, seats: Sequence[int]) -> list[Offered]:
    """The first of each seat's offers is a plain word, for whoever wants it easy."""
    drawn = draw(context.resources, state.offered, OFFERS * len(seats), context.rng)
    offered = []
    for number, seat in enumerate(seats):
        hand = drawn[OFFERS * number : OFFERS * (number + 1)]
        plain, *others = words = tuple(dict.fromkeys(entry.word for entry in hand))
        twisted = (with_twist(word, state.options, context.rng) for word in others)
        offered.append(Offered(seat, (plain, *twisted), words))
    return offered


def with_twist(word: str, options: Options, rng: Random) -> str:
    """The host's own words get none: they may be phrases already, or in another language."""
    if options.words:
        return word
    others = [each for each in TWISTS[options.language] if word.casefold() not in each.casefold()]
    return f"{word} {rng.choice(others)}"
