"""What can be asked of any kit. Importing this loads no PDF library."""

from typing import Literal

from msgspec import Struct

PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
LANGUAGES = ("en", "de", "es", "fr")


class Order(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    paper: Literal["a4", "letter"] = "a4"
    bw: bool = False
    language: Literal["en", "de", "es", "fr"] = "en"
