"""Other forms that name the same thing: the plural, and a second accepted spelling."""

import re
from functools import cache, lru_cache

from tiletable.words.matching.dictionary import Dictionary
from tiletable.words.matching.phrase import Tokens, fold, unaccented

# Each rule is pattern:replacement. The English ones turn UK spellings into US ones.
_SPELLINGS = {
    "en": r"""^aeroplane:airplane ^aerofoil:airfoil ^aluminium:aluminum ^doughnut:donut ^grey:gray
    ^pyjama:pajama plough:plow ^moustach:mustach moul([dt]):mol\1 ^jewellery:jewelry ^sulph:sulf
    ^yogho?urt:yogurt ^omelette:omelet ^racquet:racket ^sceptic:skeptic ^gaol:jail ^odour:odor
    ^liquorice:licorice gramme(s?)$:gram\1 ^chequer:checker ^cheque:check ^draught:draft ^cosy:cozy
    ^manoeuvre:maneuver ^(def|off|lic)ence:\1ense ^(p|arch|pal|encyclop|medi|an|h|f)ae:\1e
    ^(f|am|diarrh|)oe(?=[tbas]):\1e ^catsup:ketchup ^chil(li|e$):chili ^whiskey:whisky ^maths:math
    ^wooll:wool ^barbeque:barbecue ^gryphon:griffin ^faerie:fairy ^t(eepee|ipi):tepee axe(s?)$:ax\1
    ^tyre:tire ^kerb:curb ^storey:story ^disc(s?)$:disk\1 ^mum(s?)$:mom\1 ^tonne(s?)$:ton\1
    (...)our(?=s?$|ful|ite|ed|ing|hood|less|y$):\1or (..[tb]|och)(?<!^timb)re(?=s?$):\1er
    (...[iy])s(?=e[sdr]?$|ers$|ing$|ation):\1z (..[^aeiou][ae])ll(?=ed$|[eo]rs?$|ing$|ous$):\1l
    (..log)ue(?=s?$):\1 ^tranquill:tranquil""",
    "de": r"ph(ot|on|antas):f\1 (gra|del)ph:\1f ^(jog|spag|pant|kanguru)h:\1 ^thunf:tunf",
    "fr": r"^clef(s?)$:cle\1 ^cuillere:cuiller ^oignon:ognon ^nenuphar:nenufar",
}
# Plurals that follow from the spelling, as patterns for "singular plural". Mouses and foxs count:
# they are wrong English, but the right thing.
_PLURAL_RULES = {
    "en": r"(..+[^s]|[ao]x|tv|pc|cd) \1s|(..+(?:[sxzo]|[cs]h)|[ao]x) \2es|(..+)y \3ies"
    r"|(.*(?:l|ea|oa|ar|ie|oo|i))fe? \4ves|(...+)us(?:es)? \5i|(.+)is \6es|(..+)man \7men"
    r"|persons? people",
    "fr": r"(.+[^sxz]) \1s|(.+[aeo]u) \2x|(.+a)i?l \3ux|oeil yeux|ciel cieux|monsieur messieurs",
    "es": r"(.+[^s]) \1s|(.+[^aeo]) \2es|(.+)z \3ces",
    "pt": r"(.+[^s]) \1s|(.+[rsz]) \2es|(.*)ao \3[oa]es|(.+?)i?l \4e?is|(.+)m \5ns",
    "nl": r"(.{3,}) \1(?:s|en|eren)|(.+[aeiou])(.) \2\3\3en|(.*)([aeou])\5(.) \4\5\6en",
    "de": r"(.{2,}e) \1n|(.{2,}[aiouy]|[^aeiou]{2,3}) \2s|(.{3,})u[sm] \3e?en",
    "tr": r"(.+) \1l[ae]r",
}
# Any other plural must be listed under the singular and end like a plural, as кошку does not.
_ENDINGS = r"""en:i|a|ae|[cdz]es|ice|[mrx]en|eeth?|eese|im|aux de:e|n|er|[^e]s|a|el nl:en sv:r|n|ss
    it:i|[^o]\s.*e|(uov|dit|cci|oss)a da:e|r ro:i|e pl:[yiea] cs:[yiea] fi:t hu:k ru:[ыиая]
    uk:[иіїая] bg:[иеая] el:εσ|οι|α|η|εισ"""
_PLURAL_ENDINGS = dict(entry.split(":") for entry in _ENDINGS.split())
# These only look like the plural of another word.
_NOT_PLURALS = {
    "en": """glasses spectacles woods customs news goods shorts tights pants means mars lens physics
    canvas odds blues economics politics species series mumps bellows thanks always sometimes chaos
    atlas iris cosmos rabies hers ours wales paris tennis briefs slacks overalls""",
    "fr": """cours fois mois pois sous vers maïs souris tapis puits dans sans mais bois ours pas tas
    repas temps corps fonds paris avis radis anis mars frais poids relais palais faux""",
    "es": "pais país mes dos tos tres seis lunes adios adiós compas compás",
    "de": "kuchen wagen rasen regen boden magen laden ofen rahmen rochen reifen kragen eis reis",
}
# Plurals that are a thing of their own too, for which the singular is a wrong guess.
_PLURAL_THINGS = """manners trunks boxers braces draughts checkers quarters spirits compasses bangs
    shades spectacles lunettes ciseaux jumelles echecs esposas"""
# Pairs that are too unlike for an edit distance to find.
FAR_PLURALS = ({"oeil", "yeux"}, {"persons", "people"}, {"человек", "люди"}, {"ребенок", "дети"})


@lru_cache(4096)
def standard_spelling(words: Tokens, language: str) -> str:
    """A key that the accepted spellings of these words share."""
    spelled = fold("\n".join(words))  # A word a line, for ^ and $.
    for pattern, replacement in _spelling_rules(language):
        if pattern.search(spelled):  # Cheaper than a substitution that finds nothing.
            spelled = pattern.sub(replacement, spelled)
    return spelled.replace("\n", "")


@cache
def _spelling_rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    rules = (rule.split(":") for rule in _SPELLINGS.get(language, "").split())
    return [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in rules]


def is_other_form(typed: Tokens, meant: Tokens, known: Dictionary) -> bool:
    """Whether only number and accepted spellings differ."""
    # Joined, so that wine glasses are a wine glass although glasses are no glass.
    guess, word = "".join(typed), "".join(meant)
    if standard_spelling(typed, known.language) == standard_spelling(meant, known.language):
        return True
    if unaccented(guess) & unaccented(word) or _is_plural(guess, word, known):
        return True
    if fold(word) not in _PLURAL_THINGS.split() and _is_plural(word, guess, known):
        return True
    by_word = (is_other_form((a,), (b,), known) for a, b in zip(typed, meant, strict=False))
    return len(typed) == len(meant) > 1 and all(by_word)


def _is_plural(plural: str, singular: str, known: Dictionary) -> bool:
    language = known.language
    if plural in _NOT_PLURALS.get(language, "").split():
        return False
    pair = f"{fold(singular)} {fold(plural)}"
    respelled = " ".join(standard_spelling((each,), language) for each in (singular, plural))
    if any(re.fullmatch(_PLURAL_RULES.get(language, ""), each) for each in (pair, respelled)):
        return True
    if language not in _PLURAL_ENDINGS or not re.search(f"({_PLURAL_ENDINGS[language]})$", pair):
        return False
    lemmas = known.lemmas(plural)
    if language == "de" and plural == singular + "en" and lemmas == {singular + "e"}:
        return known.zipf(singular + "e") < 3  # Bären is listed under the rare Bäre.
    if language == "de" and plural == singular + "e" and known.lemmas(plural + "n") == {plural}:
        return False  # Schranke has a plural of its own, and is only an old dative of Schrank.
    return fold(singular) in map(fold, lemmas)
