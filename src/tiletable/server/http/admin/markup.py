"""Building a page as a tree, in which every string is text and never markup."""

from datetime import timedelta
from xml.etree.ElementTree import Element, tostring

from aiohttp import web

from tiletable.server import assets
from tiletable.server.http.pages import root_of

Child = Element | str | None
_STYLES = ("shell/theme.css", "shell/controls.css", "admin/admin.css")


def tag(selector: str, *children: Child, **attributes: str) -> Element:
    """As in `tag("a.button", "Back", href=url, aria_label=label)`."""
    name, *classes = selector.split(".")
    element = Element(name, {key.replace("_", "-"): value for key, value in attributes.items()})
    if classes:
        element.set("class", " ".join(classes))
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def page(request: web.Request, main: Element, status: int = 200) -> web.Response:
    static = f"{root_of(request)}static/{assets.build()}/web/"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="robots", content="noindex"),
        # Or a form's Origin would be "null".
        tag("meta", name="referrer", content="same-origin"),
        tag("title", "Tiletable admin"),
        tag("link", rel="icon", href=f"{static}shell/logo.svg"),
        *(tag("link", rel="stylesheet", href=static + name) for name in _STYLES),
    )
    document = tag("html", head, tag("body", main), lang="en", data_theme="light")
    html = "<!doctype html>\n" + tostring(document, encoding="unicode", method="html")
    return web.Response(text=html, status=status, content_type="text/html")


def size_text(size: float) -> str:
    for unit in ("kB", "MB", "GB", "TB"):  # noqa: B007
        if (size := size / 1000) < 999.5:
            break
    return f"{size:.{1 if size < 10 else 0}f}\N{NO-BREAK SPACE}{unit}"


def duration_text(duration: timedelta) -> str:
    for unit, seconds in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if (count := int(duration.total_seconds() // seconds)) > 0:
            return counted(count, unit)
    return counted(max(0, int(duration.total_seconds())), "second")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
