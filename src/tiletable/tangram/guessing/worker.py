"""Runs the vision guesser for a server: on one background thread, with limits on every wait."""

from __future__ import annotations

import logging
import math
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING

from tiletable.refusal import Unavailable
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.guessing.model import MissingExtra, VisionModel
from tiletable.words.deck import deck_words

if TYPE_CHECKING:
    from tiletable.tangram.guessing.figure import Floats, Picture
    from tiletable.tangram.guessing.vision import VisionGuesser

FIRST_RETRY_SECONDS = 30.0
MAX_RETRY_SECONDS = 900.0
# Each second that a caller waits books the model for two. While it is booked further ahead than
# this, new pictures are refused, so on a busy server bots wait for it half of the time at most.
MAX_BOOKED_SECONDS = 20.0

_MAX_QUEUED_PICTURES = 12
_MAX_QUEUED_WORDS = 10_000
_MAX_CACHED_PICTURES = 512

_log = logging.getLogger(__name__)


class VisionWorker:
    """For any thread. Its own thread embeds pictures first, and words when there is no picture."""

    def __init__(
        self,
        model_name: str,
        start_model: Callable[[str], VisionModel] = VisionModel,
        clock: Callable[[], float] = monotonic,
        timeout: float = 3,
    ) -> None:
        self.timeout = timeout
        self._model_name = model_name
        self._start_model = start_model
        self._clock = clock
        # Guards all that follows, and wakes the thread.
        self._condition = threading.Condition()
        self._closed = False
        self._thread: threading.Thread | None = None
        self._model: VisionModel | None = None
        self._vision: VisionGuesser | None = None
        self._retry_at = self._booked_until = clock()
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._embeddings: dict[Picture, Future[Floats | None]] = {}
        self._picture_queue: deque[tuple[Picture, Future[Floats | None]]] = deque()
        # An ordered set of (word, language).
        self._word_queue: OrderedDict[tuple[str, str], None] = OrderedDict()

    @property
    def ready(self) -> bool:
        return self._vision is not None

    def prepare(self, words: Sequence[str], language: str) -> None:
        """Starts the model if it is not running, and queues the words. Returns at once."""
        if vision := self._vision:
            words, language = vision.missing(words, language), "en"
        with self._condition:
            for word in words:
                if len(self._word_queue) < _MAX_QUEUED_WORDS:
                    self._word_queue[word, language] = None
            if not self._thread and not self._closed and self._clock() >= self._retry_at:
                self._thread = threading.Thread(target=self._run, name="vision", daemon=True)
                self._thread.start()
            self._condition.notify()

    def score(self, picture: Picture, words: Sequence[str], language: str) -> Floats | None:
        """None for an empty mat, or if the model is loading, broken or too busy to answer soon."""
        if isinstance(picture, Artwork) and not picture.tiles:
            return None
        self.prepare(words, language)
        with self._condition:
            vision, began = self._vision, self._clock()
            if vision is None or (picture not in self._embeddings and self._is_busy(began)):
                return None
            future = self._embeddings.get(picture) or self._queue(picture)
        wait([future], self.timeout)
        with self._condition:
            self._booked_until = max(self._booked_until, began) + 2 * (self._clock() - began)
        embedding = future.result() if future.done() else None
        return None if embedding is None else vision.score_embedding(embedding, words, language)

    def close(self) -> None:
        with self._condition:
            self._closed = True
            self._condition.notify()
            model, thread = self._model, self._thread
        if model:
            model.close()
        if thread:
            thread.join()

    def _is_busy(self, now: float) -> bool:
        overbooked = self._booked_until - now > MAX_BOOKED_SECONDS
        return overbooked or len(self._picture_queue) >= _MAX_QUEUED_PICTURES

    def _queue(self, picture: Picture) -> Future[Floats | None]:
        future = self._embeddings[picture] = Future()
        if len(self._embeddings) > _MAX_CACHED_PICTURES:
            del self._embeddings[next(iter(self._embeddings))]
        self._picture_queue.append((picture, future))
        self._condition.notify()
        return future

    def _run(self) -> None:
        try:
            with closing(self._start_model(self._model_name)) as model:
                with self._condition:
                    if self._closed:
                        return
                    self._model = model
                vision = self._load(model)
                while job := self._next_job(vision):
                    job()
        except MissingExtra as failure:
            _log.info("Bots use the light guesser: %s.", failure)
            self._retry_seconds = math.inf
        except Unavailable as failure:
            if not self._closed:
                _log.warning("Bots use the light guesser, and will try again later: %s.", failure)
        finally:
            self._reset()

    def _load(self, model: VisionModel) -> VisionGuesser:
        from tiletable.tangram.guessing.vision import VisionGuesser

        _log.info("Loading %s. Until it is ready, bots use the light guesser.", self._model_name)
        vision = VisionGuesser(model)
        vision.prepare([word.word for word in deck_words()], "en")
        self._vision, self._retry_seconds = vision, FIRST_RETRY_SECONDS
        _log.info("Bots now guess with %s.", self._model_name)
        return vision

    def _next_job(self, vision: VisionGuesser) -> Callable[[], None] | None:
        """Waits for work, which is done outside the lock. None once the worker is closed."""
        with self._condition:
            while not self._closed:
                if self._picture_queue:
                    picture, future = self._picture_queue.popleft()
                    return lambda: future.set_result(vision.embed_picture(picture))
                if self._word_queue:
                    (word, language), _ = self._word_queue.popitem(last=False)
                    return lambda: vision.prepare([word], language)
                self._condition.wait()
        return None

    def _reset(self) -> None:
        """Releases the callers who are waiting, and sets when the model may start again."""
        with self._condition:
            self._thread = self._model = self._vision = None
            self._retry_at = self._clock() + self._retry_seconds
            self._retry_seconds = min(MAX_RETRY_SECONDS, 2 * self._retry_seconds)
            for future in self._embeddings.values():
                if not future.done():
                    future.set_result(None)
            self._embeddings.clear()
            self._picture_queue.clear()
