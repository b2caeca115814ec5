"""The image-text model, in a process of its own.

Importing torch holds the GIL for seconds and a download cannot be interrupted. In a subprocess,
neither can slow a server or keep it from stopping, and a crash takes no table with it.
It is not a process pool, because a pool cannot kill a task that is running.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from tiletable.refusal import Unavailable

if TYPE_CHECKING:
    from PIL.Image import Image

    from tiletable.tangram.guessing.figure import Floats

_FILES = ["*.json", "*.safetensors", "*.model", "*.txt"]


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
        command = [sys.executable, "-P", "-m", __name__, name]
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
        return cast("Floats", self._call("embed_image", image))

    def embed_text(self, text: str) -> Floats:
        return cast("Floats", self._call("embed_text", text))

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

    def _call(self, method: str, *arguments: object) -> Any:
        """Calls a method of `Encoder` in the other process."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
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


@cache
def _load(name: str) -> object:
    folder = Path(name).expanduser()
    if not folder.is_dir() and (folder.is_absolute() or name.startswith(".")):
        raise ValueError("there is no such folder")
    from tiletable.tangram.guessing.encoder import Encoder

    if folder.is_dir():
        return Encoder(folder)
    from huggingface_hub import snapshot_download, utils

    # A model that is here already is used without asking the hub, which may be out of reach.
    with suppress(OSError, ValueError):
        return Encoder(Path(snapshot_download(name, allow_patterns=_FILES, local_files_only=True)))
    if "HF_HUB_DISABLE_PROGRESS_BARS" not in os.environ:
        utils.enable_progress_bars()
    return Encoder(Path(snapshot_download(name, allow_patterns=_FILES)))


def _serve(name: str) -> None:
    """The other process. A thread answers, so that it ends as soon as its parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes get other descriptors, so that a library's input or print cannot corrupt them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(method: str, arguments: tuple[object, ...]) -> None:
        try:
            failed, result = False, getattr(_load(name), method)(*arguments)
        except BaseException as error:  # Whatever the libraries raise, the parent must hear of it.
            failed, result = True, (str(error).strip() or type(error).__name__).splitlines()[0]
        pickle.dump((failed, result), answers)
        answers.flush()

    thread = ThreadPoolExecutor(1)
    try:
        while True:
            thread.submit(answer, *pickle.load(requests))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve(sys.argv[1])
