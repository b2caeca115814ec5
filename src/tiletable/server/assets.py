"""The client's files, under a prefix that changes whenever one of them does."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# Nothing else of a package is served: it holds source code and the answers to puzzles.
_SERVED = ("web/**/*", "*/web/**/*", "*/text/**/*")
# Stated here because Windows takes these from its registry, where .js is often text/plain.
CONTENT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


@cache
def files() -> dict[str, bytes]:
    """Read once, so that an upgrade on disk never mixes two versions in one page."""
    found = sorted(path for pattern in _SERVED for path in _PACKAGE.glob(pattern))
    served = {
        path.relative_to(_PACKAGE).as_posix(): path.read_bytes()
        for path in found
        if path.suffix in CONTENT_TYPES
    }
    # English stands in for a file of texts that has not been translated.
    languages = sorted(folder.name for folder in _PACKAGE.glob("web/text/*/"))
    for name in [name for name in served if "/text/en/" in name]:
        for language in languages:
            served.setdefault(name.replace("/text/en/", f"/text/{language}/"), served[name])
    return served


@cache
def build() -> str:
    digest = hashlib.sha256()
    for name, content in files().items():
        digest.update(b"%b\0%b\0" % (name.encode(), content))
    return digest.hexdigest()[:12]


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)
