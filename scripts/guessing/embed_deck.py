"""Writes the default model's embeddings of the deck, which ship with the package.

    python -m scripts.guessing.embed_deck

Run it after changing a deck word, the prompts or the jumbles. Only what is new is worked out.
"""

from contextlib import closing

import numpy as np

from tiletable.show_and_tile import deck
from tiletable.tangram.guessing.model import Model
from tiletable.tangram.guessing.setting import DEFAULT_MODEL
from tiletable.tangram.guessing.vision import PROMPTS, SHIPPED, Vision


def main() -> None:
    with closing(Model(DEFAULT_MODEL)) as model:
        vision = Vision(model, afresh=True)
        for name in vision.unknown((word.word for card in deck() for word in card), "en"):
            vision.learn(name)
    np.savez_compressed(
        str(SHIPPED),
        fingerprint=model.fingerprint,
        prompts=PROMPTS,
        words=list(vision.words),
        vectors=np.array(list(vision.words.values()), np.float16),
        baselines=vision.baselines.astype(np.float16),
    )


if __name__ == "__main__":
    main()
