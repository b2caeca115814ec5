"""The image-text model, in a process of its own.

Importing torch holds Python's lock for seconds and a download cannot be interrupted. Out there,
neither can slow a server or keep it from stopping, and a crash takes no table with it.
"""

import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PIL import Image

from tiletable.refusal import Unavailable
from tiletable.tangram.guessing.figure import Floats


class Model:
    """Loads on creation, which may take minutes. For one thread; any failure is `Unavailable`."""

    def __init__(self, source: str) -> None:
        self._source = source
        command = [sys.executable, "-P", "-m", f"{__package__}.model_process", source]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise self._failure(str(error)) from None
        self.fingerprint: str = self._exchange(None)

    def embed_image(self, image: Image.Image) -> Floats:
        embeddings: Floats = self._exchange(image)
        return embeddings.ravel()

    def embed_texts(self, texts: Sequence[str]) -> Floats:
        embeddings: Floats = self._exchange(list(texts))
        return embeddings

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)

    def _exchange(self, request: object) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            if request is not None:
                pickle.dump(request, requests)
                requests.flush()
            failed, answer = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            failed, answer = True, "its process ended, perhaps for lack of memory"
        if failed:
            self.close()
            raise self._failure(answer)
        return answer

    def _failure(self, cause: str) -> Unavailable:
        message = f"the vision model {self._source} is not available ({cause.rstrip('.')})"
        return Unavailable("no_vision", message)
