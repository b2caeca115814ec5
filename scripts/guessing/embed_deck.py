"""Writes the default model's embeddings of the deck, which ship with the package.

    python -m scripts.guessing.embed_deck

Run it after changing a deck word, the prompt or `random_artwork`. Embeddings are cached.
"""

from contextlib import closing

import numpy as np

from tiletable.show_and_tile import deck
from tiletable.tangram.guessing import DEFAULT_MODEL
from tiletable.tangram.guessing.model import VisionModel
from tiletable.tangram.guessing.vision import PRECOMPUTED, PROMPT, VisionGuesser


def main() -> None:
    with closing(VisionModel(DEFAULT_MODEL)) as model:
        vision = VisionGuesser(model)
        vision.deck.clear()
        baselines = [vision.baseline(coloured) for coloured in (False, True)]
        vision.prepare([word.word for card in deck() for word in card], "en")
    np.savez_compressed(
        str(PRECOMPUTED),
        fingerprint=model.fingerprint,
        prompts=[PROMPT],
        words=list(vision.words),
        vectors=np.array(list(vision.words.values()), np.float16),
        baselines=np.array(baselines, np.float16),
    )


if __name__ == "__main__":
    main()
