"""The manual's `sh` and `python` blocks run, and what it links to and names exists."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.needs import need

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = ("benchmarks", "deploy", "docs", "scripts", "src", "tests")
FILES = [
    path
    for path in (*ROOT.iterdir(), *(path for name in FOLDERS for path in (ROOT / name).rglob("*")))
    if path.is_file() and not {"__pycache__", "node_modules"} & {*path.parts}
]
SOURCE_SUFFIXES = (".c", ".css", ".h", ".js", ".json", ".md", ".py", ".toml", ".ts", ".txt")


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


EXAMPLES = [
    pytest.param(command, "\n".join(blocks(page, language)), id=f"{name_of(page)} {language}")
    for page in PAGES
    for language, command in (("sh", ["sh", "-ec"]), ("python", [sys.executable, "-c"]))
    if blocks(page, language)
]


@pytest.mark.parametrize(("command", "example"), EXAMPLES)
def test_the_examples_of_a_page_run(command, example, server, tmp_path):
    env = server.env | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "TILETABLE_DATABASE": server.database,
    }
    for extra in ("pettingzoo", "pyspiel") if "register_openspiel" in example else ():
        need(find_spec(extra), extra)
    example = example.replace("http://localhost:8000", server.url)
    done = subprocess.run([*command, example], cwd=tmp_path, env=env, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_and_their_anchors_exist(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_paths_that_a_page_names_exist(page):
    """A path may leave out its first folders. One that heads a listing is the reader's to make."""
    text = page.read_text("utf-8")
    listed = re.findall(r"^`(\S+)`:\n\n```", text, re.MULTILINE)
    known = [f"/{name}/" for name in (*map(name_of, FILES), *listed)]
    folders = {folder for name in known for folder in name.split("/")[1:-2]}
    named = [
        name
        for name in re.findall(r"`(\w[\w./-]*)`", prose(page))
        if name.endswith(("/", *SOURCE_SUFFIXES)) or ("/" in name and name.split("/")[0] in folders)
    ]
    named += re.findall(rf"(?<![\w./])(?:{'|'.join(FOLDERS)})/[\w./-]*\w", text)
    assert [name for name in named if not any(f"/{name.strip('/')}/" in k for k in known)] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_modules_that_a_page_runs_exist(page):
    for module in re.findall(r"python -m (\w+\.[\w.]*\w)", page.read_text("utf-8")):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_the_pages_that_the_code_names_exist():
    sources = (path.read_text("utf-8") for path in FILES if path.suffix in SOURCE_SUFFIXES)
    named = {name for text in sources for name in re.findall(r"\bdocs/[\w/-]+\.md", text)}
    assert named - {*map(name_of, PAGES)} == set()


def test_the_readme_lists_every_page():
    readme = README.read_text("utf-8")
    names = [name_of(page) for page in PAGES if page != README]
    assert [name for name in names if f"({name})" not in readme] == []


def test_the_reference_has_every_flag():
    pinned = (ROOT / "tests/pins/commands.json").read_text("utf-8")
    page = (ROOT / "docs/reference/command-line.md").read_text("utf-8")
    flag = re.compile(r"--[a-z][a-z-]*")
    assert {*flag.findall(pinned)} - {*flag.findall(page)} == set()
