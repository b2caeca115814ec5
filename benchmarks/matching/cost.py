"""What the dictionaries cost: python -m benchmarks.matching.cost

Each figure is taken in a fresh process, beside the plain way to ask the same libraries
(wordfreq's and simplemma's own look-ups).
"""

import multiprocessing
import time
from collections.abc import Callable

import psutil

from tiletable.show_and_tile import matches

NEAR_MISSES = {
    "en": ("elephnat", "elephant"),
    "de": ("Schmeterling", "Schmetterling"),
    "es": ("maripsa", "mariposa"),
    "fr": ("papilon", "papillon"),
    "ru": ("бабочак", "бабочка"),
}
REPEATS = 300


def ours(language: str) -> None:
    assert matches(*NEAR_MISSES[language])


def plain_libraries(language: str) -> None:
    import simplemma
    import wordfreq

    wordfreq.zipf_frequency(NEAR_MISSES[language][0], language)
    simplemma.is_known(NEAR_MISSES[language][0], language)


def measure(ask: Callable[[str], None], language: str) -> tuple[float, float, float]:
    """CPU seconds and megabytes of the first call, and CPU milliseconds of a later one."""
    memory, start = psutil.Process().memory_info().rss, time.process_time()
    ask(language)
    first = time.process_time()
    for _ in range(REPEATS):
        ask(language)
    later = (time.process_time() - first) / REPEATS * 1000
    return first - start, (psutil.Process().memory_info().rss - memory) / 1e6, later


def main() -> None:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for language in NEAR_MISSES:
            seconds, memory, later = pool.apply(measure, (ours, language))
            plain_seconds, plain_memory, _ = pool.apply(measure, (plain_libraries, language))
            print(
                f"{language}: first near miss {seconds:.1f} s ({seconds / plain_seconds:.1f}x), "
                f"{memory:.0f} MB ({memory / plain_memory:.2f}x), then {later:.2f} ms"
            )


if __name__ == "__main__":
    main()
