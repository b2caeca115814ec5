"""What the heading of a column says of it, and which cells mark a star."""

import unicodedata
from typing import Literal

import regex

Role = Literal["word", "label", "group", "star", "alias", "other"]

_HEADINGS: dict[Role, str] = {
    "word": """word words wordlist vocabulary vocab term terms secretword targetword headword
        wort worter woerter wortliste begriff begriffe vokabel vokabeln palabra palabras vocabulario
        mot mots vocabulaire parola parole woord woorden palavra palavras слово слова λεξη λεξεις
        単語 词语 单词""",
    # A column of words, beside others that say more about each.
    "label": """name names item items thing things object objects answer answers prompt prompts
        entry entries text phrase phrases expression front nom noms nombre english deutsch espanol
        francais german spanish french englisch ingles anglais en de es fr""",
    # One of several columns of words.
    "group": """easy medium hard difficult normal animals food foods vehicles places people plants
        sports toys clothes fruits vegetables tiere animales animaux leicht mittel schwer facil
        dificil facile moyen difficile noun nouns verbs adjectives""",
    "star": """star stars starred isstar isstarred hard harder bonus difficult stern sterne
        sternchen schwer estrella estrellas dificil etoile etoiles difficile""",
    "alias": """alias aliases aliasses synonym synonyms alternative alternatives alternate also
        alsoaccept alsoaccepted accept accepted aka othernames otherwords aliase synonyme
        alternativen sinonimo sinonimos synonymes""",
    "other": """no nr num number id index n note notes remark remarks comment comments back tags
        category categories topic theme type difficulty level definition meaning translation hint
        clue example sentence description pronunciation partofspeech date week lesson unit list
        points kategorie thema notiz notizen ubersetzung bedeutung beispiel woche lektion categoria
        notas traduccion definicion ejemplo semana categorie traduction exemple semaine""",
}
_NAMES = {role: frozenset(names.split()) for role, names in _HEADINGS.items()}
_QUALIFIABLE = ("sentence", "example", "definition", "translation", "meaning")
_YES = """* x y yes true 1 1.0 star starred hard ja j wahr si verdadero oui vrai
    ★ ☆ ⭐ ✓ ✔ ✅ ☑ ** ***"""
_NO = "n no false 0 0.0 - – — none null na n/a #n/a nan easy normal nein falsch falso non faux ☐"
_MARKS = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_BRACKETED = regex.compile(r"\([^()]*\)")


def _normalise(cell: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", cell[:80].lower())).strip()


def stem_of(heading: str) -> str:
    """What `Word 1` and `Word 2` share."""
    return regex.sub(r"\P{L}", "", _normalise(heading))


def roles_of(heading: str, *, qualified: bool = False) -> set[Role]:
    """What a column under this heading may hold. `qualified` also reads "Spelling word"."""
    if heading in ("*", "★", "⭐"):
        return {"star"}
    if heading == "#":
        return {"other"}
    text = _BRACKETED.sub("", _normalise(heading))
    words = regex.findall(r"\p{L}+", text)
    roles = _roles_named("".join(words))
    if qualified and not roles and len(words) == 2:
        roles = {"other"} if words[1] in _QUALIFIABLE else _roles_named(words[1]) & {"word"}
    return {"group"} if roles == {"other"} and text[-1:].isdigit() else roles  # Week 1, Week 2


def are_plain_headings(cells: list[str]) -> bool:
    """Whether the cells cannot be anything else, such as `Word,Star`."""
    roles = [roles_of(cell) for cell in cells]
    return all(roles) and {"word"} in roles


def _roles_named(name: str) -> set[Role]:
    return {role for role, names in _NAMES.items() if name in names}


def star_mark(cell: str) -> bool | None:
    """Whether the cell says yes or no, or None if it says something else."""
    return _MARKS.get(_normalise(cell))
