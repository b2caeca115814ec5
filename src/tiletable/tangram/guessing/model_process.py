"""The program that runs the image-text model. It ends as soon as its parent closes the pipe.

It answers each pickled request, an image or a list of texts, with their embeddings. Its first
answer, unasked, is the model's fingerprint. Any answer may be an error's description instead.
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
_MOST_THREADS = 4


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self._colours = json.loads((folder / "preprocessor_config.json").read_bytes())
        import torch
        import transformers

        torch.set_grad_enabled(False)
        if "OMP_NUM_THREADS" not in os.environ:  # A core is left for the server.
            torch.set_num_threads(max(1, min(_MOST_THREADS, (os.cpu_count() or 1) - 1)))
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

    def embed(self, request: Any) -> Any:
        import numpy as np
        import torch

        config = self._model.config
        if isinstance(request, list):
            # SigLIP was trained on texts that are padded to the full length, and needs them so.
            length = config.text_config.max_position_embeddings
            tokens = self._tokenizer(
                request, padding="max_length", truncation=True, max_length=length
            )
            output = self._model.get_text_features(input_ids=torch.tensor(tokens["input_ids"]))
        else:
            pixels = np.asarray(request.resize((config.vision_config.image_size,) * 2)) / 255
            pixels = (pixels - self._colours["image_mean"]) / self._colours["image_std"]
            batch = torch.tensor(pixels, dtype=torch.float32).permute(2, 0, 1)[None]
            output = self._model.get_image_features(pixel_values=batch)
        return torch.nn.functional.normalize(getattr(output, "pooler_output", output)).numpy()


def _load(source: str) -> _Encoder:
    if (folder := Path(source).expanduser()).is_dir():
        return _Encoder(folder)
    if folder.is_absolute() or source.startswith("."):
        raise ValueError("there is no such folder")
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import enable_progress_bars

    # A model that is here already is used without asking the hub, which may be out of reach.
    with suppress(OSError, ValueError):
        kept = snapshot_download(source, allow_patterns=_FILES, local_files_only=True)
        return _Encoder(Path(kept))
    if "HF_HUB_DISABLE_PROGRESS_BARS" not in os.environ:
        enable_progress_bars()
    return _Encoder(Path(snapshot_download(source, allow_patterns=_FILES)))


def _listen(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer(source: str, requests: SimpleQueue[Any], pipe: IO[bytes]) -> None:
    def send(failed: bool, content: object) -> None:
        pickle.dump((failed, content), pipe)
        pipe.flush()

    try:
        encoder = _load(source)
        send(False, encoder.fingerprint())
        while True:
            send(False, encoder.embed(requests.get()))
    except Exception as error:  # Whatever the libraries raise, the parent falls back and says why.
        with suppress(OSError):
            send(True, (str(error).strip() or type(error).__name__).splitlines()[0])


def main(source: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that no library can read from the one or print into the other.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    _answer(source, requests, outgoing)
    os._exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
