"""The image-text model itself. Only the process that `model.py` starts imports this."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

_MAX_THREADS = 4


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._preprocessing = json.loads((folder / "preprocessor_config.json").read_bytes())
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
        size = self._model.config.vision_config.image_size
        pixels = np.asarray(image.resize((size, size))) / 255
        pixels = (pixels - self._preprocessing["image_mean"]) / self._preprocessing["image_std"]
        batch = torch.tensor(pixels, dtype=torch.float32).permute(2, 0, 1)[None]
        return _unit_vector(self._model.get_image_features(pixel_values=batch))


def _unit_vector(output: Any) -> Any:
    # transformers 5 wraps the tensor that version 4 returns.
    batch = getattr(output, "pooler_output", output)
    return torch.nn.functional.normalize(batch).numpy()[0]
