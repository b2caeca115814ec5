"""What the headings of columns and the marks in a Star column mean."""

import unicodedata
from typing import Literal

import regex

Role = Literal["word", "label", "group", "star", "alias", "other"]

_HEADINGS: dict[Role, str] = {
    "word": """word words wordlist vocabulary vocab noun nouns term terms secretword targetword
        wort worter woerter wortliste begriff begriffe vokabel vokabeln palabra palabras vocabulario
        mot mots vocabulaire parola parole woord woorden palavra palavras слово слова λεξη λεξεις
        単語 词语 单词""",
    # These name the words' column only where no heading says "word".
    "label": """name names item items thing things object objects answer answers prompt prompts
        entry entries text phrase phrases nom noms nombre english deutsch espanol francais
        german spanish french englisch""",
    "group": """easy medium hard difficult normal animals food foods vehicles places people plants
        sports toys clothes fruits vegetables tiere animales animaux leicht mittel schwer facil
        dificil facile moyen difficile""",
    "star": """star stars starred isstar isstarred hard harder bonus difficult stern sterne
        sternchen schwer estrella estrellas dificil etoile etoiles difficile""",
    "alias": """alias aliases aliasses synonym synonyms alternative alternatives alternate also
        alsoaccept alsoaccepted accept accepted aka othernames otherwords aliase synonyme
        alternativen sinonimo sinonimos synonymes""",
    "other": """no nr num number id index n note notes remark remarks comment comments
        category categories topic
        theme type difficulty level definition meaning translation hint clue example description
        date week lesson unit points kategorie thema notiz notizen categoria notas categorie""",
}
_NAMES = {role: frozenset(names.split()) for role, names in _HEADINGS.items()}
_YES = """* x y yes true 1 1.0 star starred hard ja j wahr si verdadero oui vrai
    ★ ☆ ⭐ ✓ ✔ ✅ ☑ ** ***"""
_NO = "n no false 0 0.0 - – — none null na n/a #n/a nan easy normal nein falsch falso non faux ☐"
_MARKS = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_NOISE = regex.compile(r"\([^()]*\)|\P{L}")


def _plain(cell: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", cell[:80].lower())).strip()


def roles_of(heading: str) -> set[Role]:
    """What a column under this heading may hold."""
    if heading in ("*", "★", "⭐"):
        return {"star"}
    if heading == "#":
        return {"other"}
    name = _NOISE.sub("", _plain(heading))
    return {role for role, names in _NAMES.items() if name in names}


def star_mark(cell: str) -> bool | None:
    """Whether the cell says yes or no, or None if it says something else."""
    return _MARKS.get(_plain(cell))


def is_placeholder(cell: str) -> bool:
    """Whether the cell is a way of writing that it is empty."""
    return cell.lower() in ("n/a", "#n/a", "na", "null", "none", "nan", "\\n", "-")
