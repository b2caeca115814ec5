"""The image-text model, in a process of its own.

Importing torch holds the GIL for seconds and a download cannot be interrupted. In a subprocess,
neither can slow a server or keep it from stopping, and a crash takes no table with it.
"""

from __future__ import annotations

import pickle
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from tiletable.refusal import Unavailable

if TYPE_CHECKING:
    from PIL.Image import Image

    from tiletable.tangram.guessing.figure import Floats


class MissingExtra(Unavailable):
    """A failure that trying again cannot mend."""


def has_vision_extra() -> bool:
    return bool(find_spec("torch") and find_spec("transformers"))


class VisionModel:
    """A model by its name on the hub, or its folder. Any failure is `Unavailable`.

    It is for one thread, but any thread may `close` it.
    """

    def __init__(self, name: str) -> None:
        if not has_vision_extra():
            raise MissingExtra("no_vision", "the extra `vision` is not installed")
        self._name = name
        command = [sys.executable, "-P", "-m", f"{__package__}.model_process", name]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise self._failure(str(error)) from None

    @cached_property
    def fingerprint(self) -> str:
        """Identifies the weights. Like every request, it waits until the model has loaded."""
        return str(self._call("fingerprint"))

    def embed_image(self, image: Image) -> Floats:
        embedding: Floats = self._call("embed_image", image)
        return embedding

    def embed_text(self, text: str) -> Floats:
        embedding: Floats = self._call("embed_text", text)
        return embedding

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

    def _call(self, method: str, *arguments: object) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            # If the process has failed already, its answer still says why.
            with suppress(OSError):
                pickle.dump((method, arguments), requests)
                requests.flush()
            failed, answer = pickle.load(answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            failed, answer = True, "its process ended, perhaps for lack of memory"
        if failed:
            self.close()
            raise self._failure(answer)
        return answer

    def _failure(self, cause: str) -> Unavailable:
        message = f"the vision model {self._name} is not available ({cause.rstrip('.')})"
        return Unavailable("no_vision", message)
