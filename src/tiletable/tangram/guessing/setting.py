"""Which vision model the user wants, if any. Asking costs nothing."""

import os
from importlib.util import find_spec

DEFAULT_MODEL = "google/siglip2-base-patch16-224"
NO_EXTRA = "the extra `vision` is not installed"


def vision_is_off() -> bool:
    return os.environ.get("TILETABLE_VISION", "").strip().lower() in ("off", "0", "no", "false")


def vision_source() -> str | None:
    """A name on the hub or a folder; None if vision is off or the extra is not installed."""
    if vision_is_off() or not (find_spec("torch") and find_spec("transformers")):
        return None
    return os.environ.get("TILETABLE_VISION", "").strip() or DEFAULT_MODEL
