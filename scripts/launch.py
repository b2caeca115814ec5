"""Makes the project's environment if need be, and starts `tiletable` in it.

`--vision` and `--postgres` add those extras. Other arguments go to `tiletable`.
"""

from __future__ import annotations

import hashlib
import os
import platform
import signal
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STAMP = VENV / "installed.txt"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def pip_install(*arguments: str) -> None:
    # Compiling every module in advance would take longer than the download.
    flags = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    run(PYTHON, "-m", "pip", "install", *flags, *arguments)


def sources_digest() -> str:
    """Changes with whatever an editable install does not follow by itself."""
    native = sorted((ROOT / "src").rglob("*.[ch]"))
    sources = [ROOT / "pyproject.toml", ROOT / "hatch_build.py", *native]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def prepare(extras: list[str], install: Callable[..., None] = pip_install) -> None:
    """Installs again only when what is installed has changed, so a party needs no internet."""
    digest = sources_digest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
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
    STAMP.write_text(" ".join([digest, *extras]))


def unavailable_extras() -> dict[str, str]:
    """Each extra that has no wheels for this Python, and why."""
    built_for, machine = sysconfig.get_platform(), platform.machine()
    if built_for == "win-arm64":
        return {
            "vision": "PyPI has no PyTorch for Windows on ARM. Use the x64 build of Python.",
            "postgres": "psycopg has no build for Windows on ARM. Use the x64 build of Python.",
        }
    if built_for.startswith("macosx") and machine != "arm64":
        return {"vision": "PyTorch has no build for Intel Macs, or for an Intel Python on a Mac."}
    glibc = platform.libc_ver()[0] == "glibc" and sys.maxsize > 2**32
    usual_linux = glibc and machine in ("x86_64", "aarch64")
    if usual_linux or built_for.startswith(("macosx", "win-amd64")):
        return {}
    return {"vision": "PyTorch has no build for this system."}


def start(arguments: list[str]) -> None:
    command = [str(PYTHON), "-m", "tiletable", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Ctrl+C reaches the server too. Interrupted, `call` would kill it before it has finished.
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    extras = [extra for extra in ("vision", "postgres") if f"--{extra}" in arguments]
    unavailable = unavailable_extras()
    for extra in extras:
        if extra in unavailable:
            sys.exit(f"Cannot install --{extra}: {unavailable[extra]}")
    prepare(extras)
    arguments = [argument for argument in arguments if argument not in ("--vision", "--postgres")]
    if not arguments and "vision" not in [*unavailable, *STAMP.read_text().split()]:
        print(
            "For bots that know your own words (a large download), add --vision.", file=sys.stderr
        )
    start(arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tiletable needs Python 3.11 or newer.")
    main(sys.argv[1:])
