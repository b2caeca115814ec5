"""Hands, from the deck or a custom list, and the words to pick a guess from.

No deck order is kept. Each deal takes the least used cards at random: first those never dealt,
then the discards from which no word was chosen, then the rest.
"""

from collections.abc import Sequence
from random import Random

from tiletable.game import Context
from tiletable.show_and_tile.play.events import ChoicesDealt, Dealt, Hand
from tiletable.show_and_tile.play.options import Options
from tiletable.show_and_tile.play.state import State
from tiletable.tangram.play.colours import deal_colours
from tiletable.tangram.play.waiting import grace_until
from tiletable.words.deck import Card, Word

CARD_SIZE = 3
HAND_SIZE = 2 * CARD_SIZE
DECOYS = 5


def deal(state: State, context: Context) -> Dealt:
    players = context.party.in_role("player")
    colours = deal_colours(context.party, {n: p.colours for n, p in state.pictures.items()})
    hands = []
    for seat, cards in zip(players, _hands(state, len(players), context), strict=True):
        if seat in state.pictures:
            cardboard = state.pictures[seat].cardboard
        else:
            cardboard = state.options.real_tiles and not context.party.seats[seat].bot
        hands.append(Hand(seat, cards, colours[seat], cardboard))
    return Dealt(state.round + 1, tuple(hands), grace_until(context))


def hand_size(options: Options, players: int) -> int:
    """How many words a player chooses from."""
    if not options.custom_count:
        return HAND_SIZE
    return _custom_share(options, players) + CARD_SIZE * options.mix_deck


def draw_from_deck(state: State, context: Context) -> Word:
    words = [(word,) for card in context.resources.deck for word in card]
    return _least_used(state, words, 1, context.rng)[0][0]


def deal_choices(state: State, context: Context) -> list[ChoicesDealt]:
    """Six words for each picture, none of which stands out as its own.

    Decoys come from the same list as the word and are starred if it is. While there are enough,
    they are also words that nobody can rule out: not in a hand, not seen before, not offered for
    another picture. A list too short for that is sampled evenly, since it repeats itself anyway.
    """
    resources, rng = context.resources, context.rng
    # With every alias of the deck, so that goldfish is no decoy for fish on a custom list either.
    matcher = resources.matcher.without_list()
    known = {word.word for p in state.pictures.values() for card in p.cards for word in card}
    known.update(p.secret.word for p in (*state.earlier, *state.pictures.values()) if p.word)
    # Enough of each kind for all the decoys, whichever are known.
    enough = len(known) + (len(state.pictures) + 2) * DECOYS
    kinds = ([w for w in resources.custom_words if w.star == star] for star in (False, True))
    custom = [word for kind in kinds for word in _at_most(enough, kind, rng)]
    listed = {word.word: word for word in resources.custom_words}
    dealt = []
    for picture in state.pictures.values():
        if picture.withdrawn:
            continue
        secret = picture.secret
        is_custom = listed.get(secret.word) == secret
        pool = custom if is_custom else [word for card in resources.deck for word in card]
        alike = [word for word in pool if word.star == secret.star]
        unknown = [word for word in alike if word.word not in known]
        pool = unknown if len(unknown) > DECOYS else alike if len(alike) > 2 * DECOYS else pool
        drawn = (word.word for word in _at_most(2 * DECOYS, pool, rng))
        decoys = [
            decoy for decoy in drawn if not matcher.matches(decoy, secret.word, secret.aliases)
        ][:DECOYS]
        known.update(decoys)
        dealt.append(ChoicesDealt(picture.artist, tuple(sorted([secret.word, *decoys]))))
    return dealt


def _hands(state: State, players: int, context: Context) -> list[tuple[Card, ...]]:
    options, rng = state.options, context.rng
    if not options.custom_count:
        cards = _least_used(state, context.resources.deck, 2 * players, rng)
        return list(zip(cards[:players], cards[players:], strict=True))
    shares = _custom_shares(state, players, context)
    if not options.mix_deck:
        return [_as_two_cards(share) for share in shares]
    listed = {word.word.casefold() for word in context.resources.custom_words}
    cards = _least_used(state, context.resources.deck, players, rng)
    rests = (tuple(word for word in card if word.word.casefold() not in listed) for card in cards)
    return [
        (share, rest) if rest else _as_two_cards(share)
        for share, rest in zip(shares, rests, strict=True)
    ]


def _custom_share(options: Options, players: int) -> int:
    """The custom words in one hand. With a short list, hands overlap so that each has a choice."""
    listed = options.custom_count
    least, most = (1, CARD_SIZE) if options.mix_deck else (2, HAND_SIZE)
    return min(listed, most, max(least, listed // max(players, 1)))


def _custom_shares(state: State, players: int, context: Context) -> list[Card]:
    size, rng = _custom_share(state.options, players), context.rng
    # So many that enough of them have never been dealt. Ranking 20,000 would hold up other tables.
    enough = size * players + len(state.dealt) + len(state.chosen)
    singles = [(word,) for word in _at_most(enough, context.resources.custom_words, rng)]
    words = [word for (word,) in _least_used(state, singles, size * players, rng)]
    rng.shuffle(words)
    return [
        tuple(words[(player * size + place) % len(words)] for place in range(size))
        for player in range(players)
    ]


def _at_most(count: int, words: Sequence[Word], rng: Random) -> list[Word]:
    return rng.sample(words, min(count, len(words)))


def _as_two_cards(words: Card) -> tuple[Card, ...]:
    starred_last = sorted(words, key=lambda word: word.star)
    return tuple(tuple(card) for card in (starred_last[::2], starred_last[1::2]) if card)


def _least_used(state: State, cards: Sequence[Card], count: int, rng: Random) -> list[Card]:
    def usage(card: Card) -> tuple[int, int, float]:
        chosen = sum(state.chosen.get(word.word, 0) for word in card)
        return chosen, max(state.dealt.get(word.word, 0) for word in card), rng.random()

    return sorted(cards, key=usage)[:count]
