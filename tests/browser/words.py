"""Where some words of an element's text are painted."""

from playwright.sync_api import Locator

_BOXES = """(element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const at = walker.currentNode.data.indexOf(words);
        if (at < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + words.length);
        return [...range.getClientRects()].map((box) => box.toJSON());
    }
    throw new Error(`${words} is not in ${element.textContent}`);
}"""


def lines_of(element: Locator, words: str) -> list[dict[str, float]]:
    return element.evaluate(_BOXES, words)
