"""The guesser of the extra `vision`: a pretrained model compares a picture with words."""

import cmath
import hashlib
import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np
from platformdirs import user_cache_path

from tiletable.tangram.artwork import Artwork
from tiletable.tangram.designs.pieces import Piece
from tiletable.tangram.guessing.figure import Figure, Floats, Picture
from tiletable.tangram.guessing.model import VisionModel
from tiletable.tangram.tiles import COLOUR_PAIRS, SHAPES, TILE_SHAPES, Placement
from tiletable.words.deck import english

PROMPT = "a tangram {}."
# The default model's embeddings of the deck, and its baselines.
PRECOMPUTED = files(__package__).joinpath("embeddings.npz")

_BASELINE_PICTURES = 48
_MAX_WORDS_IN_MEMORY = 20_000
# The seven tiles of a classic tangram.
_ONE_SET = (0, 1, 4, 6, 7, 10, 12)


class VisionGuesser:
    """`missing` and `score_embedding` are for any thread; the rest use the model, on one."""

    ready = True

    def __init__(self, model: VisionModel) -> None:
        self._model = model
        self._cache = EmbeddingCache(model.fingerprint)
        # Embeddings by label: those that ship with the package, and those made since.
        self.deck: dict[str, Floats] = {}
        self.words: dict[str, Floats] = {}
        with PRECOMPUTED.open("rb") as file, np.load(file) as arrays:
            if str(arrays["fingerprint"]) == model.fingerprint:
                vectors = arrays["vectors"].astype(np.float32)
                self.deck = dict(zip(arrays["words"].tolist(), vectors, strict=True))
                self._baselines: Floats = arrays["baselines"].astype(np.float32)
            else:
                self._baselines = np.stack([self.baseline(coloured) for coloured in (False, True)])

    def missing(self, words: Sequence[str], language: str) -> list[str]:
        """The English labels of those words that have no embedding yet."""
        labels = dict.fromkeys(_label(word, language) for word in words)
        return [label for label in labels if self._embedding(label) is None]

    def prepare(self, words: Sequence[str], language: str) -> None:
        for label in self.missing(words, language):
            text = PROMPT.format(label)
            embedding = self._cache.get(text.encode(), partial(self._model.embed_text, text))
            if len(self.words) >= _MAX_WORDS_IN_MEMORY:
                del self.words[next(iter(self.words))]
            self.words[label] = embedding / np.linalg.norm(embedding)

    def score(self, picture: Picture, words: Sequence[str], language: str) -> Floats:
        return self.score_embedding(self.embed_picture(picture), words, language)

    def embed_picture(self, picture: Picture) -> Floats:
        """The model's embedding, less the baseline, which is the model's bias."""
        figure = Figure.of(picture)
        embedding = self._model.embed_image(figure.on_white())
        return np.asarray(embedding - self._baselines[0 if figure.one_colour else 1])

    def score_embedding(self, picture: Floats, words: Sequence[str], language: str) -> Floats:
        """The similarity to each word. One that has not been prepared gets the average, 0."""
        embeddings = (self._embedding(_label(word, language)) for word in words)
        return np.array([0 if e is None else e @ picture for e in embeddings], np.float32)

    def _embedding(self, label: str) -> Floats | None:
        return self.deck.get(label, self.words.get(label))

    def baseline(self, coloured: bool) -> Floats:
        """The mean embedding of random tangrams."""
        embeddings = []
        for seed in range(_BASELINE_PICTURES):
            image = Figure.of(random_artwork(seed, coloured=coloured)).on_white()
            embed = partial(self._model.embed_image, image)
            embeddings.append(self._cache.get(image.tobytes(), embed))
        return np.asarray(np.mean(embeddings, axis=0))


def _label(word: str, language: str) -> str:
    """What the model is told: the English for a word of another deck, and any other as it is."""
    translation = None if language == "en" else english(word, language)
    return (translation or word).lower()


class EmbeddingCache:
    """A model's newest embeddings on disk, by a hash of their input. A bad disk only costs time."""

    def __init__(self, fingerprint: str, file: Path | None = None, size: int = 50_000) -> None:
        self._fingerprint = fingerprint
        self._file = file or user_cache_path("tiletable", appauthor=False) / "embeddings.sqlite"
        self._size = size

    def get(self, content: bytes, embed: Callable[[], Floats]) -> Floats:
        """The stored embedding, or else that of `embed`, rounded as it is stored."""
        key = hashlib.sha256(self._fingerprint.encode() + content).digest()
        with suppress(OSError, sqlite3.Error), self._transaction() as database:
            query = "SELECT vector FROM embeddings WHERE key = ?"
            if row := database.execute(query, [key]).fetchone():
                return np.frombuffer(row[0], np.float16).astype(np.float32)
        vector = embed().astype(np.float16)
        with suppress(OSError, sqlite3.Error), self._transaction() as database:
            row = (key, vector.tobytes())
            newest = database.execute("REPLACE INTO embeddings VALUES (?, ?)", row).lastrowid or 0
            database.execute("DELETE FROM embeddings WHERE rowid <= ?", [newest - self._size])
        return vector.astype(np.float32)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS embeddings (key BLOB UNIQUE, vector BLOB)")
            yield database


def random_artwork(seed: int, *, coloured: bool = False) -> Artwork:
    """Tiles joined edge to edge at random: one set in one colour, or ten tiles in two."""
    rng = Random(seed)
    placed: list[Piece] = []
    placements: list[Placement] = []
    tiles = rng.sample(range(len(TILE_SHAPES)), 10) if coloured else rng.sample(_ONE_SET, 7)
    for tile in tiles:
        shape = TILE_SHAPES[tile]
        piece = Piece(shape, tuple(complex(*point) for point in SHAPES[shape]), accent=False)
        if placed:
            piece = _attached(piece, rng.choice(placed), rng)
        else:
            piece = piece.turned(45 * rng.randrange(8)).moved(5 + 5j)
        while any(map(piece.overlaps, placed)):
            piece = _attached(piece, rng.choice(placed), rng)
        placed.append(piece)
        flipped = coloured and shape != "rhombus" and rng.random() < 0.4
        placements.append(piece.placement(tile, flipped))
    return Artwork(COLOUR_PAIRS[seed % len(COLOUR_PAIRS)], tuple(placements))


def _attached(piece: Piece, to: Piece, rng: Random) -> Piece:
    """The piece with a random edge along a random edge of the other, and one corner shared."""
    mine, theirs = rng.randrange(len(piece.points)), rng.randrange(len(to.points))
    start, end = to.points[theirs], to.points[theirs - 1]
    edge = piece.points[mine] - piece.points[mine - 1]
    piece = piece.turned(math.degrees(cmath.phase((end - start) / edge)))
    return piece.moved(rng.choice([start - piece.points[mine - 1], end - piece.points[mine]]))
