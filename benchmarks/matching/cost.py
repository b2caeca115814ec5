"""What a table's matcher costs: python -m benchmarks.matching.cost

Each line is measured in a fresh process. The stall is the longest that another thread, such as
the event loop's, had to wait while the matcher loaded.
"""

import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tiletable.words.matching import load_matcher

FOODS = ["Sauerkraut", "Schnitzel", "croissant", "paella", "gnocchi", "stroopwafel", "feijoada"]
# A table's custom list and language, and a near miss.
TABLES = {
    "English deck": ([], "en", ("elephnat", "elephant")),
    "German deck": ([], "de", ("Schmeterling", "Schmetterling")),
    "Spanish deck": ([], "es", ("maripsa", "mariposa")),
    "French deck": ([], "fr", ("papilon", "papillon")),
    "English list": (["elephant", "rabbit", "squirrel"], None, ("elephnat", "elephant")),
    "Foreign foods": (FOODS, None, ("Saurkraut", "Sauerkraut")),
}
REPEATS = 300


def measure(title: str) -> str:
    names, language, near_miss = TABLES[title]
    memory, start, stall = psutil.Process().memory_info().rss, time.process_time(), 0.0
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(load_matcher, names, language)
        while not loading.done():
            before = time.perf_counter()
            time.sleep(0.005)
            stall = max(stall, time.perf_counter() - before)
    matcher, loaded = loading.result(), time.process_time()
    megabytes = (psutil.Process().memory_info().rss - memory) / 1e6
    assert all(matcher.matches(*near_miss) for _ in range(REPEATS))
    each = (time.process_time() - loaded) / REPEATS
    return (
        f"{title}: loads in {loaded - start:.1f} s of CPU and {megabytes:.0f} MB, "
        f"longest stall {stall * 1000:.0f} ms, a near miss {each * 1000:.1f} ms"
    )


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as processes:
        for title in TABLES:
            print(processes.apply(measure, (title,)))
