"""The C engine under AddressSanitizer and UndefinedBehaviorSanitizer."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from hatch_build import AVX2, FLAGS, NATIVE, ROOT
from tests.needs import need
from tiletable.shiho import engine

SANITIZE = ["-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

need(sys.platform == "linux" and shutil.which("gcc"), "gcc on Linux")


@pytest.fixture
def sources(tmp_path):
    return shutil.copytree(NATIVE, tmp_path / "native", ignore=shutil.ignore_patterns("*.so"))


def run_sanitized(sources, build):
    flags = [*FLAGS, *SANITIZE, *(AVX2 if build == "avx2" else []), "-shared", "-fPIC"]
    library = sources / f"engine_{build}.so"
    subprocess.run(["gcc", *flags, *sources.glob("*.c"), "-o", library, "-lm"], check=True)
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    env = os.environ | {
        "LD_PRELOAD": runtime,
        # Python's own allocator would hide the ends of small buffers.
        "PYTHONMALLOC": "malloc",
        # Python does not free everything when it exits, and the engine allocates nothing.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
    }
    command = [sys.executable, "-m", "tests.shiho.sanitized", build, sources]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("build", ["portable", "avx2"])
def test_every_exported_function_runs_clean(sources, build):
    need(build == "portable" or engine.library().cpu_has_avx2(), "a processor with AVX2")
    done = run_sanitized(sources, build)
    assert (done.returncode, done.stderr) == (0, "")
    code = "".join(path.read_text() for path in sources.glob("*.c"))
    assert set(done.stdout.split()) == set(re.findall(r"EXPORT .*?(\w+)\(", code))


def test_a_planted_overflow_is_found(sources):
    tree = sources / "tree.c"
    tree.write_text(tree.read_text().replace("tree->used + MAX_MOVES <=", "tree->used <="))
    done = run_sanitized(sources, "portable")
    assert done.returncode and "heap-buffer-overflow" in done.stderr
