"""Every refusal that a player can meet has a text, which exists in every language."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import tiletable
from tests.web.test_catalogues import SECTIONS, catalogue
from tiletable.catalog import GAMES

SOURCE = Path(tiletable.__file__).parent
# Met on the command line, on the admin pages, or when the server starts.
FOR_OPERATORS = """
    same_file wrong_flag bad_font no_shaping no_port no_driver not_empty newer_database no_database
    not_ours
    no_backup database_in_use bad_picture picture_too_large bad_artwork artwork_too_large
    migration_failed admin_password stale_form other_site
"""
# No page sends what leads to these.
FOR_PROGRAMS = """
    bad_url no_service no_websocket no_hello too_deep no_game bad_settings nothing_to_hide
    bad_position bad_games bad_effort bad_colours tile_twice unknown_language bots_only no_words
    token_used
"""
# The answer to a signal, which no page shows.
UNSHOWN = "mats_hidden"
EXEMPT = set(f"{FOR_OPERATORS} {FOR_PROGRAMS} {UNSHOWN}".split())
COMPUTED = {"f'bad_{what}'": ["bad_options", "bad_settings"], "refusal.code": []}


def refusals():
    """Each code in the Python source, and the packages that raise it."""
    nodes = [
        (path.relative_to(SOURCE).parts[0], node)
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    ]
    classes = [node for _, node in nodes if isinstance(node, ast.ClassDef)]
    kinds = {"Refusal"}
    while more := {c.name for c in classes if kinds & set(map(last_name, c.bases))} - kinds:
        kinds |= more
    found = defaultdict(set)
    for package, node in nodes:
        if isinstance(node, ast.Call) and last_name(node.func) in kinds:
            code = node.args[0]
            for name in [code.value] if isinstance(code, ast.Constant) else computed(code):
                found[name].add(package)
    return found


def last_name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def computed(code):
    assert ast.unparse(code) in COMPUTED, "say which codes this stands for"
    return COMPUTED[ast.unparse(code)]


def texts_of(package):
    """The codes that a package has a text for."""
    owner = package.replace("_", "-")
    sections = [section for section in SECTIONS if section.split("/")[0] == owner]
    keys = [key.partition(".") for section in sections for key in catalogue("en", section)]
    return {code for kind, _, code in keys if kind in ("error", "bad_input")}


def translated(code, package):
    """A game also words what it meets of a library's refusals, and the stage some of a game's."""
    owners = ["shell", package, *(GAMES if package in ("tangram", "words") else ())]
    if any("loadStage()" in path.read_text("utf-8") for path in (SOURCE / package).rglob("*.js")):
        owners.append("tangram")
    return code in catalogue("en", "shell/refusals") or any(code in texts_of(o) for o in owners)


def test_every_refusal_is_translated_or_never_met_by_a_player():
    missing = {
        code
        for code, packages in refusals().items()
        if not all(translated(code, package) for package in packages)
    }
    assert missing == EXEMPT


def test_no_text_outlives_its_refusal():
    texts = {k for k in catalogue("en", "shell/refusals") if not re.match("at_(line|move)$", k)}
    texts = texts.union(*map(texts_of, [*GAMES, "tangram", "words"]))
    assert texts - set(refusals()) == set()


def test_the_shell_has_no_text_for_what_only_games_and_their_libraries_refuse():
    above = {"tangram", "words", *(name.replace("-", "_") for name in GAMES)}
    theirs = {code for code, packages in refusals().items() if packages <= above}
    assert theirs & set(catalogue("en", "shell/refusals")) == set()
