"""The guesser of the extra `vision`: a pretrained model compares a figure with words."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np

from tiletable.tangram.guessing.figure import Figure, Floats
from tiletable.tangram.guessing.jumbles import jumble
from tiletable.tangram.guessing.meanings import in_english
from tiletable.tangram.guessing.model import Model
from tiletable.tangram.guessing.shape import unit
from tiletable.tangram.guessing.shelf import Shelf

PROMPTS = ("a tangram {}.",)
JUMBLES = 48
SHIPPED = files(__package__).joinpath("embeddings.npz")

_MOST_IN_MEMORY = 20_000


class Vision:
    """`scores` and `unknown` are for any thread; the rest, which use the model, for one."""

    def __init__(self, model: Model, shelf: Path | None = None, *, afresh: bool = False) -> None:
        self._model = model
        self._shelf = Shelf(model.fingerprint, shelf)
        self.deck: dict[str, Floats] = {}
        self.words: dict[str, Floats] = {}
        if not afresh:
            with SHIPPED.open("rb") as file, np.load(file) as shipped:
                afresh = str(shipped["fingerprint"]) != model.fingerprint
                if not afresh:
                    vectors = shipped["vectors"].astype(np.float32)
                    self.deck = dict(zip(shipped["words"].tolist(), vectors, strict=True))
                    self.baselines: Floats = shipped["baselines"].astype(np.float32)
        if afresh:
            self.baselines = np.stack([self._baseline(coloured) for coloured in (False, True)])

    def look(self, figure: Figure) -> Floats:
        """What the model sees in this figure that it does not see in any heap of tiles."""
        seen = self._model.embed_image(figure.on_white())
        return np.asarray(seen - self.baselines[0 if figure.one_colour else 1])

    def unknown(self, words: Iterable[str], language: str) -> list[str]:
        """What has to be learnt before all these words can be scored."""
        names = dict.fromkeys(_name(word, language) for word in words)
        return [name for name in names if self._vector(name) is None]

    def learn(self, name: str) -> None:
        texts = [prompt.format(name) for prompt in PROMPTS]
        found = {text: self._shelf.get(text.encode()) for text in texts}
        vectors = [vector for vector in found.values() if vector is not None]
        if new := [text for text, vector in found.items() if vector is None]:
            embedded = zip(new, self._model.embed_texts(new), strict=True)
            vectors += [self._shelf.put(text.encode(), vector) for text, vector in embedded]
        if len(self.words) >= _MOST_IN_MEMORY:
            del self.words[next(iter(self.words))]
        self.words[name] = unit(np.sum(vectors, axis=0))

    def scores(self, seen: Floats, words: Sequence[str], language: str) -> Floats:
        """A word that is not learnt yet gets the average, 0."""
        vectors = (self._vector(_name(word, language)) for word in words)
        return np.array([0 if v is None else v @ seen for v in vectors], np.float32)

    def _vector(self, name: str) -> Floats | None:
        return self.deck.get(name, self.words.get(name))

    def _baseline(self, coloured: bool) -> Floats:
        vectors = []
        for seed in range(JUMBLES):
            image = Figure.of_artwork(jumble(seed, coloured=coloured)).on_white()
            if (vector := self._shelf.get(image.tobytes())) is None:
                vector = self._shelf.put(image.tobytes(), self._model.embed_image(image))
            vectors.append(vector)
        return np.asarray(np.mean(vectors, axis=0))


def _name(word: str, language: str) -> str:
    return in_english(word, language).lower()
