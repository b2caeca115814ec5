"""Trains the light guesser's network, and writes the weights that ship with the package.

    pip install torch resvg_py
    python -m scripts.guessing.train

It sees neither the bots' designs nor any picture that a benchmark measures with.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image
from torch import nn

from scripts.guessing.icons import distort, load_icons
from scripts.guessing.variations import draw, read_pictures, vary
from tiletable.tangram.guessing.features import features
from tiletable.tangram.guessing.figure import Figure
from tiletable.tangram.guessing.network import WEIGHTS
from tiletable.tangram.guessing.subjects import subjects

_EXAMPLES = 200_000
_ICON_SHARE = 0.3
_EPOCHS = 4
_BATCH = 256
_HIDDEN = 1024
_LEARNING_RATE = 4e-3


def _examples(rng: Random) -> Iterator[tuple[Image.Image, int]]:
    """Every subject equally often, since every word is dealt equally often."""
    pictures, icons = read_pictures(), load_icons()
    for number in range(_EXAMPLES):
        subject = number % len(subjects())
        # One or two icons are too few to fill a subject's share.
        if rng.random() < _ICON_SHARE * min(1, len(icons[subject]) / 4):
            yield distort(rng.choice(icons[subject]), rng), subject
        else:
            yield draw(vary(rng.choice(pictures[subject]), rng), rng), subject


def _train(rows: torch.Tensor, labels: torch.Tensor) -> nn.Sequential:
    network = nn.Sequential(
        nn.BatchNorm1d(rows.shape[1], affine=False),
        nn.Dropout(0.2),
        nn.Linear(rows.shape[1], _HIDDEN),
        nn.BatchNorm1d(_HIDDEN),
        nn.ReLU(),
        nn.Dropout(0.4),
        nn.Linear(_HIDDEN, len(subjects())),
    )
    batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(rows)).split(_BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, _LEARNING_RATE, total_steps=len(batches), pct_start=0.15
    )
    for step, batch in enumerate(batches):
        logits = network(rows[batch].float())
        loss = nn.functional.cross_entropy(logits, labels[batch], label_smoothing=0.1)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"Step {step} of {len(batches)}: loss {loss.item():.2f}", flush=True)
    return network.eval()


@torch.no_grad()
def _save(network: nn.Sequential, file: Path) -> None:
    # Without dropout, all that comes before the ReLU is one affine map.
    affine, output = network[:4].double(), network[-1]
    inputs = affine[0].num_features
    bias = affine(torch.zeros(1, inputs).double())[0]
    arrays = {
        "hidden": affine(torch.eye(inputs).double()) - bias,
        "hidden_bias": bias,
        "output": output.weight.T,
        "output_bias": output.bias,
    }
    np.savez_compressed(file, **{name: a.detach().half().numpy() for name, a in arrays.items()})


def main() -> None:
    torch.manual_seed(0)
    rows, labels = [], []
    for image, subject in _examples(Random(0)):
        rows.append(features(Figure(image)).astype(np.float16))
        labels.append(subject)
    _save(_train(torch.from_numpy(np.stack(rows)), torch.tensor(labels)), Path(str(WEIGHTS)))


if __name__ == "__main__":
    main()
