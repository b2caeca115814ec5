"""The program that runs the image-text model. It ends as soon as its parent closes the pipe.

A request is a pickled method name of `_Encoder` with its arguments. An answer is (False, result),
or (True, an error's description), after which the program ends.
"""

import hashlib
import json
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

_FILES = ["*.json", "*.safetensors", "*.model", "*.txt"]
_MAX_THREADS = 4


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self._preprocessing = json.loads((folder / "preprocessor_config.json").read_bytes())
        import torch
        import transformers

        torch.set_grad_enabled(False)
        if "OMP_NUM_THREADS" not in os.environ:  # A core is left for the server.
            torch.set_num_threads(max(1, min(_MAX_THREADS, (os.cpu_count() or 1) - 1)))
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._model = transformers.AutoModel.from_pretrained(folder, use_safetensors=True).float()
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        if not hasattr(self._model, "get_image_features"):
            raise ValueError("it is not an image-text model")

    def fingerprint(self) -> str:
        """The same for the same weights, wherever they came from."""
        starts = (weights.flatten()[:16].numpy().tobytes() for weights in self._model.parameters())
        return hashlib.sha256(b"".join(sorted(starts))).hexdigest()

    def embed_text(self, text: str) -> Any:
        # SigLIP was trained on texts that are padded to the full length, and needs them so.
        length = self._model.config.text_config.max_position_embeddings
        tokens = self._tokenizer(
            [text], padding="max_length", truncation=True, max_length=length, return_tensors="pt"
        )
        return _unit_vector(self._model.get_text_features(input_ids=tokens["input_ids"]))

    def embed_image(self, image: Any) -> Any:
        import numpy as np
        import torch

        size = self._model.config.vision_config.image_size
        pixels = np.asarray(image.resize((size, size))) / 255
        pixels = (pixels - self._preprocessing["image_mean"]) / self._preprocessing["image_std"]
        batch = torch.tensor(pixels, dtype=torch.float32).permute(2, 0, 1)[None]
        return _unit_vector(self._model.get_image_features(pixel_values=batch))


def _unit_vector(output: Any) -> Any:
    import torch

    # transformers 5 wraps the tensor that version 4 returns.
    batch = getattr(output, "pooler_output", output)
    return torch.nn.functional.normalize(batch).numpy()[0]


def _load(name: str) -> _Encoder:
    if (folder := Path(name).expanduser()).is_dir():
        return _Encoder(folder)
    if folder.is_absolute() or name.startswith("."):
        raise ValueError("there is no such folder")
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import enable_progress_bars

    # A model that is here already is used without asking the hub, which may be out of reach.
    with suppress(OSError, ValueError):
        cached = snapshot_download(name, allow_patterns=_FILES, local_files_only=True)
        return _Encoder(Path(cached))
    if "HF_HUB_DISABLE_PROGRESS_BARS" not in os.environ:
        enable_progress_bars()
    return _Encoder(Path(snapshot_download(name, allow_patterns=_FILES)))


def _read_requests(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer_requests(name: str, requests: SimpleQueue[Any], pipe: IO[bytes]) -> None:
    def send(failed: bool, content: object) -> None:
        pickle.dump((failed, content), pipe)
        pipe.flush()

    try:
        encoder = _load(name)
        while True:
            method, arguments = requests.get()
            send(False, getattr(encoder, method)(*arguments))
    except Exception as error:  # Whatever the libraries raise, the parent falls back and says why.
        with suppress(OSError):
            send(True, (str(error).strip() or type(error).__name__).splitlines()[0])


def main(name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes get other descriptors, so that a library's input or print cannot corrupt them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_requests, args=(incoming, requests), daemon=True).start()
    _answer_requests(name, requests, outgoing)
    os._exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
