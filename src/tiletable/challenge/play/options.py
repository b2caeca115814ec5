"""What the host can choose before a game, and what is loaded for those choices."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import Annotated, Literal, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct

from tiletable.challenge.outlines.book import book
from tiletable.challenge.outlines.lesson import Lesson, puzzles_of, read_lesson
from tiletable.challenge.outlines.puzzle import Grade, Puzzle
from tiletable.game import Blob, doc
from tiletable.tangram.play.actions import Seconds
from tiletable.words.custom import WordsOption
from tiletable.words.deck import Pack, Word, english
from tiletable.words.options import Language, WordCount, shown_fields, table_words


class StoredLesson(Blob):
    @cached_property
    def lesson(self) -> Lesson:
        return msgspec.json.decode(self.content, type=Lesson)

    def __repr__(self) -> str:
        """The log of faults leaves out the texts that it finds here."""
        return f"StoredLesson({self.lesson!r})"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        return cls(msgspec.json.encode(read_lesson(text))) if text.strip() else None


class PublicOptions(Struct, frozen=True, forbid_unknown_fields=True):
    task: Literal["outlines", "words", "mixed"] = "outlines"
    rounds: Annotated[int, Meta(ge=1, le=20)] = 5
    build_seconds: Seconds | None = 180
    vote_seconds: Seconds | None = 45
    grade: Annotated[Grade | None, doc("Null rises from easy to hard.")] = None
    language: Language = "en"
    pack: Pack | None = None
    mix_deck: bool = False
    approve: bool = False


class LessonView(Struct, frozen=True):
    title: str
    length: int


class OptionsView(PublicOptions, frozen=True):
    word_count: WordCount = 0
    lesson: LessonView | None = None


class Options(PublicOptions, frozen=True):
    """A timer of null is no timer. `words` is a custom list, as a person would paste it.

    `lesson` is the JSON text of a lesson, whose outlines replace `task`, `rounds` and `grade`.
    """

    words: WordsOption = None
    lesson: Annotated[StoredLesson, Meta(extra_json_schema={"type": "string"})] | None = None

    @property
    def tasks(self) -> list[Literal["outline", "word"]]:
        """The kind of each round."""
        if self.lesson:
            return ["outline"] * len(self.lesson.lesson.outlines)
        return [
            "word" if self.task == "words" or (self.task == "mixed" and index % 2) else "outline"
            for index in range(self.rounds)
        ]


class Resources(NamedTuple):
    """What decisions need from disk."""

    # The lesson's, in order, or else the book's.
    puzzles: tuple[Puzzle, ...]
    words: tuple[Word, ...]
    # The colours that suit a word, if it is in the deck.
    colours: Mapping[str, tuple[str, str]]


def load(options: Options) -> Resources:
    # Decisions import the judge and the solver, and must find them loaded.
    import_module("tiletable.challenge.outlines.solver")
    language = options.language
    puzzles = puzzles_of(options.lesson.lesson, language) if options.lesson else book(language)
    if "word" not in options.tasks:
        return Resources(puzzles, (), {})
    from tiletable.tangram.designs import designs

    words = table_words(options)
    drawn = {word.word: designs().get(english(word.word, language) or "") for word in words}
    colours = {word: found[0].colours for word, found in drawn.items() if found}
    return Resources(puzzles, words, colours)


def show_options(options: Options) -> OptionsView:
    shown = shown_fields(options)
    if options.lesson:
        lesson = options.lesson.lesson
        shown["lesson"] = LessonView(lesson.title, len(lesson.outlines))
    return OptionsView(**shown)
