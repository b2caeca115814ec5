"""Makes the project's environment if need be, and starts `tiletable` in it.

`--vision` and `--postgres` add those extras. Other arguments go to `tiletable`.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def pip_install(*arguments: str) -> None:
    # Compiling every module in advance would take longer than the download.
    flags = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    run(PYTHON, "-m", "pip", "install", *flags, *arguments)


def prepare(extras: list[str], install: Callable[..., None] = pip_install) -> None:
    """Installs again only when what is installed has changed, so a party needs no internet."""
    native = sorted((ROOT / "src").rglob("*.[ch]"))
    sources = [ROOT / "pyproject.toml", ROOT / "hatch_build.py", *native]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    stamp = VENV / "installed.txt"
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if {digest, *extras} <= {*installed}:
        return
    print("Installing Tiletable. This takes a minute or two, once.", file=sys.stderr)
    if not installed:
        try:
            venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit(f"Cannot make {VENV}. On Debian and Ubuntu, install python3-venv first.")
    extras = sorted({*extras, *installed[1:]})
    install("--editable", f".[{','.join(extras)}]" if extras else ".")
    stamp.write_text(" ".join([digest, *extras]))


def main(arguments: list[str]) -> None:
    extras = [extra for extra in ("vision", "postgres") if f"--{extra}" in arguments]
    prepare(extras)
    arguments = [argument for argument in arguments if argument not in ("--vision", "--postgres")]
    if not arguments and "vision" not in (VENV / "installed.txt").read_text():
        print(
            "For bots that guess better (a large download): scripts/run --vision", file=sys.stderr
        )
    command = [str(PYTHON), "-m", "tiletable", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tiletable needs Python 3.11 or newer.")
    main(sys.argv[1:])
