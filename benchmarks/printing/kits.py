"""The CPU time and size of each kit, beside a process that only imports the PDF library."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 5


def cpu_seconds(*arguments: str) -> float:
    def once() -> float:
        before = os.times()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        after = os.times()
        return sum(after[2:4]) - sum(before[2:4])

    return min(once() for _ in range(RUNS))


def main() -> None:
    baseline = cpu_seconds("-c", "import fpdf")
    print(f"import fpdf: {baseline:.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "kit.pdf")
        for game in ("show-and-tile", "shiho"):
            seconds = cpu_seconds("-m", "tiletable", "print", game, "-o", str(pdf))
            size = pdf.stat().st_size / 1000
            print(f"{game}: {seconds:.2f} s, {seconds / baseline:.1f}× the import, {size:.0f} kB")


if __name__ == "__main__":
    main()
