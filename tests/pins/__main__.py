"""`python -m tests.pins` adds what is new to the snapshots. It changes no line that is there."""

import json
from pathlib import Path

import msgspec

from tests.pins.surface import SURFACES

for name, describe in SURFACES.items():
    path = Path(__file__).with_name(f"{name}.json")
    pinned = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries = sorted((msgspec.to_builtins(describe()) | pinned).items())
    lines = (f"{json.dumps(key)}: {json.dumps(value, sort_keys=True)}" for key, value in entries)
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
