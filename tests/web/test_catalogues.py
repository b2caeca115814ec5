"""Every text exists in every language, and every text that the client asks for exists."""

import json
import re
from pathlib import Path

import pytest

import tiletable

SOURCE = Path(tiletable.__file__).parent


def section_of(path):
    """The name by which a script loads a file of texts."""
    package = path.relative_to(SOURCE).parts[0]
    owner = "shell" if package == "web" else package.replace("_", "-")
    return owner if path.stem == "main" else f"{owner}/{path.stem}"


SECTIONS = {section_of(path): path for path in sorted(SOURCE.glob("*/text/en/*.json"))}


def catalogue(language, section):
    english = SECTIONS[section]
    return json.loads((english.parent.parent / language / english.name).read_text(encoding="utf-8"))


def placeholders(entries):
    """A plural's singular may spell its count out."""
    return {
        key: set(re.findall(r"\{(\w+)\}", text)) - ({"count"} if key.endswith(".one") else set())
        for key, text in entries.items()
    }


def is_translated(section):
    """A package may be in English alone. One that has another language has all four."""
    text = SECTIONS[section].parent.parent
    return any(folder.name != "en" for folder in text.iterdir())


@pytest.mark.parametrize("section", list(filter(is_translated, SECTIONS)))
def test_translations_have_the_same_keys_and_placeholders(section):
    english = placeholders(catalogue("en", section))
    for language in ("de", "es", "fr"):
        translated = catalogue(language, section)
        assert placeholders(translated) == english, language
        assert all(text.strip() for text in translated.values())


def test_every_key_in_the_scripts_is_in_a_catalogue():
    known = {f"{section}.{key}" for section in SECTIONS for key in catalogue("en", section)}
    scripts = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.js"))
    literal = set(re.findall(r'\bt\(\s*"([^"]+)"', scripts))
    beginnings = set(re.findall(r"\bt\(\s*`([^`$]+)", scripts))
    assert len(literal) > 100
    assert {key for key in literal if not {key, f"{key}.other"} & known} == set()
    assert {part for part in beginnings if not any(k.startswith(part) for k in known)} == set()
