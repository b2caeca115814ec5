"""The manual's `sh` and `python` blocks run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.needs import need

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


EXAMPLES = [
    pytest.param(command, "\n".join(blocks(page, language)), id=f"{page.name} {language}")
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_benchmarks_exist(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for module in re.findall(r"python -m ((?:benchmarks|scripts)[\w.]+)", text):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    names = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [name for name in names if f"({name})" not in readme] == []
