"""The changes that turn one JSON value into another."""

from typing import Any

from tiletable.game import Change


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    """Both are objects, or lists of one length. A part that is mostly new is replaced whole."""
    changes: list[Change] = []
    if isinstance(new, dict):
        changes += [((*path, key),) for key in old if key not in new]
        changes += [((*path, key), value) for key, value in new.items() if key not in old]
        changed = [key for key, value in new.items() if key in old and old[key] != value]
    else:
        changed = [index for index, value in enumerate(new) if old[index] != value]
    if path and len(changes) + len(changed) > len(new) / 2:
        return [(path, new)]
    for key in changed:
        if _same_shape(old[key], new[key]):
            changes += diff(old[key], new[key], (*path, key))
        else:
            changes.append(((*path, key), new[key]))
    return changes


def _same_shape(old: Any, new: Any) -> bool:
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return len(old) == len(new)
    return isinstance(old, dict) and isinstance(new, dict)
