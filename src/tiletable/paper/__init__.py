"""What every printed kit shares. Only the modules inside load the PDF library, which is slow."""

from typing import Literal

from msgspec import Struct

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
LANGUAGES = ("en", "de", "es", "fr")


class PrintOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    paper: Literal["a4", "letter"] = "a4"
    bw: bool = False
    language: Literal["en", "de", "es", "fr"] = "en"
