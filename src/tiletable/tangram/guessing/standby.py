"""The vision guesser at a server: loaded in the background, and passed over until it is ready."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from time import monotonic

from tiletable.refusal import Unavailable
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing.figure import Figure, Floats
from tiletable.tangram.guessing.model import Model
from tiletable.tangram.guessing.vision import Vision
from tiletable.words.deck import deck

LONGEST_WAIT = 3.0
FIRST_RETRY = 30.0
LAST_RETRY = 900.0
# On a busy server bots wait for the model half of the time at most, after this many seconds.
PATIENCE = 20.0

_PICTURES_KEPT = 512
_MOST_WORDS_WAITING = 10_000

_log = logging.getLogger(__name__)


class Standby:
    """One thread owns the model. It takes pictures first, and learns words in between."""

    def __init__(self, source: str, clock: Callable[[], float] = monotonic) -> None:
        self.vision: Vision | None = None
        self._source = source
        self._clock = clock
        self._work = threading.Condition()
        self._running = False
        self._retry_at = clock()
        self._retry_after = FIRST_RETRY
        self._rested_at = clock()
        self._looks: dict[Artwork, Future[Floats | None]] = {}
        self._pictures: deque[tuple[Artwork, Future[Floats | None]]] = deque()
        self._words: dict[tuple[str, str], None] = {}

    def prepare(self, words: Sequence[str], language: str) -> None:
        """Starts the model if it is not running, and has it learn the words. Returns at once."""
        vision = self.vision
        wanted = [(w, "en") for w in vision.unknown(words, language)] if vision else None
        with self._work:
            for entry in [(word, language) for word in words] if wanted is None else wanted:
                if len(self._words) < _MOST_WORDS_WAITING:
                    self._words[entry] = None
            if not self._running and self._clock() >= self._retry_at:
                self._running = True
                threading.Thread(target=self._run, name="vision", daemon=True).start()
            self._work.notify()

    def scores(self, artwork: Artwork, words: Sequence[str], language: str) -> Floats | None:
        """None if the model is loading, broken, or too busy to answer soon."""
        self.prepare(words, language)
        with self._work:
            vision, began = self.vision, self._clock()
            look = self._looks.get(artwork)
            if vision is None or (look is None and self._is_overworked(began)):
                return None
            if look is None:
                look = self._looks[artwork] = Future()
                self._pictures.append((artwork, look))
                if len(self._looks) > _PICTURES_KEPT:
                    del self._looks[next(iter(self._looks))]
                self._work.notify()
        wait([look], LONGEST_WAIT)
        with self._work:
            self._rested_at = max(self._rested_at, began) + 2 * (self._clock() - began)
        seen = look.result() if look.done() else None
        return None if seen is None else vision.scores(seen, words, language)

    def _is_overworked(self, now: float) -> bool:
        return self._rested_at - now > PATIENCE or len(self._pictures) >= 12

    def _run(self) -> None:
        _log.info("Loading %s. Until it is ready, bots use the light guesser.", self._source)
        try:
            with closing(Model(self._source)) as model:
                vision = Vision(model)
                for name in vision.unknown((word.word for card in deck() for word in card), "en"):
                    vision.learn(name)
                self.vision, self._retry_after = vision, FIRST_RETRY
                _log.info("Bots now guess with %s.", self._source)
                while True:
                    self._do_next(vision)
        except Unavailable as failure:
            _log.warning("Bots use the light guesser, and will try again later: %s.", failure)
        finally:
            with self._work:
                self.vision, self._running = None, False
                self._retry_at = self._clock() + self._retry_after
                self._retry_after = min(LAST_RETRY, 2 * self._retry_after)
                for look in self._looks.values():
                    if not look.done():
                        look.set_result(None)
                self._looks.clear()
                self._pictures.clear()

    def _do_next(self, vision: Vision) -> None:
        with self._work:
            self._work.wait_for(lambda: self._pictures or self._words)
            picture = self._pictures.popleft() if self._pictures else None
            if picture is None:
                word, language = next(iter(self._words))
                del self._words[word, language]
        if picture:
            picture[1].set_result(vision.look(Figure.of_artwork(picture[0])))
        else:
            for name in vision.unknown([word], language):
                vision.learn(name)
