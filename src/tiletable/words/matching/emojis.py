"""The names of emoji, which are Unicode's and, in English, GitHub's too."""

from functools import cache

import regex

from tiletable.words import deck

_VARIANT = regex.compile(r"[\p{Emoji_Modifier}\p{Variation_Selector}\u200d]")
_EMOJI = regex.compile(r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}])\X")
_TEXT = regex.compile(r"[\p{L}\p{N}]")
# What people mean by these, where Unicode's name says something else, such as "high voltage".
_MEANINGS = """😈 devil, 👿 devil, ⚡ lightning, 🌩 lightning, 🌧 rain, 🐛 caterpillar, 🌰 acorn,
    🤴 king, 🧙 wizard, 🧙♂ wizard, 🧙♀ witch, 🚰 faucet, 🛋 sofa, 🤠 cowboy, 🏗 crane, 🧜 mermaid,
    🧜♀ mermaid, 🐞 ladybug, 🍴 fork, 🐿 squirrel, 🧑🍳 chef, 👨🍳 chef, 👩🍳 chef, 📦 box,
    🏔 mountain, 🔩 screw, 🏴☠ pirate"""


def only_emoji(text: str) -> list[str]:
    """The different emoji of a text that has no words."""
    if _TEXT.search(text):
        return []
    return list(dict.fromkeys(_VARIANT.sub("", each) for each in _EMOJI.findall(text)))


def emoji_names(symbol: str, language: str) -> list[str]:
    """Its names, and the deck's word for each English one, since English has the plainest."""
    names = load_emoji(language).get(symbol, [])
    originals = {deck.english(name, "en") for name in load_emoji("en").get(symbol, [])}
    pairs = zip(deck.deck_words(), deck.deck_words(language), strict=True)
    return names + [translated.word for original, translated in pairs if original.word in originals]


@cache
def load_emoji(language: str) -> dict[str, list[str]]:
    """The names of each emoji, which is given without its skin tone."""
    import emoji

    emoji.config.load_language(language)
    names: dict[str, list[str]] = {}
    for symbol, entry in emoji.EMOJI_DATA.items():
        if language in entry and "skin_tone" not in entry["en"]:
            codes = [entry[language], *(entry.get("alias", ()) if language == "en" else ())]
            # German writes Magier(in).
            plain = (code.strip(":").replace("_", " ").removesuffix("(in)") for code in codes)
            names[_VARIANT.sub("", symbol)] = list(plain)
    if language == "en":
        for symbol, meaning in map(str.split, _MEANINGS.split(",")):
            names[symbol].append(meaning)
    return names
