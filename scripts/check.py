"""Runs the tests in the project's environment.

Other arguments than `--all` and `--windows` go to pytest.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from launch import PYTHON, ROOT, pip_install, prepare, run

EXTRAS = ["dev", "postgres", "pettingzoo", "openspiel"]
# The release that the vision tests are known to pass with.
TORCH = "torch==2.13.0"
# More than the two cores that the suite is timed on, since many tests wait for a clock.
WORKERS = "3"
DEBIAN_PACKAGES = [
    "caddy",
    "chromium",
    "chromium-headless-shell",
    "firefox-esr",
    "fonts-dejavu-core",
    "fonts-noto-color-emoji",
    "gcc",
    "git",
    "libc6-dev",
    "nginx-light",
    "poppler-utils",
    "postgresql",
    "webkit2gtk-driver",
    "xauth",
    "xvfb",
]


def install_quickly(*arguments: str) -> None:
    pip_install("uv")
    if "vision" in arguments[-1]:
        pip_install(TORCH)
    run(PYTHON, "-m", "uv", "pip", "install", "--quiet", "--system-certs", "-p", PYTHON, *arguments)


def install_programs() -> None:
    if not shutil.which("apt-get"):
        print(f"Without apt-get, install these yourself: {' '.join(DEBIAN_PACKAGES)}")
        return
    wanted = DEBIAN_PACKAGES + ([] if shutil.which("npm") else ["npm"])
    missing = [package for package in wanted if not is_installed(package)]
    if missing:
        sudo = ["sudo"] if os.geteuid() else []
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *missing)


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def install_client() -> None:
    run(shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")


def test_client() -> None:
    if not shutil.which("node"):
        sys.exit("The client's tests need Node.js 20 or newer.")
    run("node", "--test", "--test-reporter=dot", *sorted(ROOT.glob("tests/web/*.test.js")))


def check_client() -> None:
    install_client()
    run(shutil.which("npm") or "npm", "run", "--silent", "check")
    test_client()


def check_python() -> None:
    prepare([*EXTRAS, "vision"], install_quickly)
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")


def install_and_check_everything() -> None:
    with ThreadPoolExecutor() as threads:
        programs = threads.submit(install_programs)
        if not (shutil.which("cc") and shutil.which("npm")):
            programs.result()
        for job in (programs, threads.submit(check_client), threads.submit(check_python)):
            job.result()


def main(arguments: list[str]) -> int:
    everything = "--all" in arguments
    options = [argument for argument in arguments if argument not in ("--all", "--windows")]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start many processes.
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    if "--windows" in arguments:
        if everything:
            sys.exit("Give --all or --windows, not both: some tests cannot run on Windows.")
        prepare(EXTRAS, install_quickly)
        return subprocess.call([PYTHON, "-m", "scripts.windows", *options], cwd=ROOT)
    if everything:
        os.environ["TILETABLE_TEST_ALL"] = "1"
        install_and_check_everything()
    else:
        prepare(EXTRAS, install_quickly)
        if shutil.which("npm") and not (ROOT / "node_modules").exists():
            install_client()
        test_client()
    if not shutil.which("chromium"):
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"])
    return subprocess.call(
        [PYTHON, "-m", "pytest", "-q", "-n", WORKERS, "--dist", "worksteal", *options], cwd=ROOT
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
