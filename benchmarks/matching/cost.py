"""What a table's matcher costs: python -m benchmarks.matching.cost

Each line is measured in a fresh process. The stall is the longest that another thread, such as
the event loop's, had to wait while the matcher loaded.
"""

import multiprocessing
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import psutil

from tiletable.words.deck import Word, deck_words
from tiletable.words.matching import Matcher, load_matcher
from tiletable.words.matching.lexicon import load_lexicon

FOODS = ["Sauerkraut", "Schnitzel", "croissant", "paella", "gnocchi", "stroopwafel", "feijoada"]
PAIRS = [f"{one.word} - {other.word}" for one in deck_words() for other in deck_words("de")[:64]]
# A table's custom list and language.
TABLES = {
    "English deck": ([], "en"),
    "German deck": ([], "de"),
    "Spanish deck": ([], "es"),
    "French deck": ([], "fr"),
    "English list": (["elephant", "rabbit", "squirrel"], None),
    "Foreign foods": (FOODS, None),
    "20,000 pairs of English and German": (PAIRS[:20_000], None),
}
GUESSES, LONGEST_GUESS = 112, 80


def reveals(word: Word, language: str) -> dict[str, list[str]]:
    """Different guesses for one picture, from the usual to the dearest that we know."""
    rng, lexicon = random.Random(0), load_lexicon(language)
    names = [each.word for each in deck_words(language)]
    adjectives, fillers = sorted(lexicon.adjectives), sorted(lexicon.fillers)

    def misspelt() -> str:
        at = rng.randrange(1, len(word.word))
        return word.word[:at] + "".join(rng.choices("aeiknrst", k=2)) + word.word[at + 1 :]

    def long(*kinds: Sequence[str]) -> str:
        return " ".join(rng.choice(kind) for kind in kinds)[:LONGEST_GUESS]

    return {
        "two words": [long(adjectives, names) for _ in range(GUESSES)],
        "near misses": [misspelt() for _ in range(GUESSES)],
        "80 characters": [
            long(fillers, fillers, *[adjectives] * 3, [misspelt()], *[adjectives, fillers] * 10)
            for _ in range(GUESSES)
        ],
    }


def judge(matcher: Matcher, guesses: list[str], word: Word) -> float:
    start = time.process_time()
    for guess in guesses:
        matcher.matches(guess, word.word, word.aliases)
    return time.process_time() - start


def measure(title: str) -> str:
    names, language = TABLES[title]
    words, dealt = [Word(name) for name in names], deck_words(language) if language else []
    memory, start, stall = psutil.Process().memory_info().rss, time.process_time(), 0.0
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(load_matcher, words, language, dealt)
        while not loading.done():
            before = time.perf_counter()
            time.sleep(0.005)
            stall = max(stall, time.perf_counter() - before)
    matcher, seconds = loading.result(), time.process_time() - start
    megabytes = (psutil.Process().memory_info().rss - memory) / 1e6
    word = max(words or dealt, key=lambda each: len(each.aliases))
    judged = (
        f"{kind} {judge(matcher, guesses, word) * 1000:.0f} ms"
        for kind, guesses in reveals(word, language or "en").items()
    )
    return (
        f"{title}: loads in {seconds:.1f} s of CPU and {megabytes:.0f} MB, longest stall "
        f"{stall * 1000:.0f} ms. {GUESSES} guesses at {word.word}: {', '.join(judged)}"
    )


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as processes:
        for title in TABLES:
            print(processes.apply(measure, (title,)))
