from msgspec.structs import replace

from tiletable.show_and_tile import Placement, Word


def with_other_secrets(state, viewer, host):
    """The state with all changed that this viewer may not know."""
    pictures = {}
    for artist, picture in state.pictures.items():
        if artist != viewer:
            picture = replace(picture, cards=((Word("other"),),))
            if picture.word and not picture.shown:
                picture = replace(picture, word=Word("other", not picture.word.star))
            unseen = not state.options.live_mats and state.step in ("choose", "build")
            unapproved = state.step == "review_pictures" and viewer != host
            if unseen or unapproved or (picture.hidden and viewer != host):
                tiles = (Placement(1, 2, 3),)
                picture = replace(picture, tiles=tiles, history=tiles)
        approving = state.step == "review_guesses" and viewer == host and not picture.review_put_off
        turned_over = artist == state.revealing and not picture.listening
        if not (picture.shown or turned_over or approving):
            own = {seat: text for seat, text in picture.guesses.items() if seat == viewer}
            picture = replace(picture, guesses=own)
        audience = {s: t if s == viewer else "other" for s, t in picture.audience_guesses.items()}
        pictures[artist] = replace(picture, audience_guesses=audience)
    favourites = {s: p for s, p in state.favourites.items() if s == viewer or state.step == "over"}
    return replace(state, pictures=pictures, favourites=favourites, dealt={}, chosen={})
