"""A network with one hidden layer that names a figure. scripts/guessing/train.py trains it."""

from dataclasses import replace
from functools import cache
from importlib.resources import files

import numpy as np
from PIL import ImageOps

from tiletable.tangram.guessing.features import features
from tiletable.tangram.guessing.figure import Figure, Floats

WEIGHTS = files(__package__).joinpath("network.npz")


def log_odds(figure: Figure) -> Floats:
    """For each subject, how much likelier than the average the figure makes it."""
    weights = _weights()
    mirrored = replace(figure, cutout=ImageOps.mirror(figure.cutout))
    rows = np.stack([features(figure), features(mirrored)])
    hidden = np.maximum(0, rows @ weights["hidden"] + weights["hidden_bias"])
    logits = hidden.mean(axis=0) @ weights["output"] + weights["output_bias"]
    return np.asarray(logits - np.log(np.exp(logits).mean()), np.float32)


@cache
def _weights() -> dict[str, Floats]:
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
