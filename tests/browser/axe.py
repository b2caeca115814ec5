"""The accessibility check: every rule that axe runs by default."""

from pathlib import Path

from playwright.sync_api import Page

from tests.needs import need

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}\\n${node.failureSummary}`));
}"""


def assert_accessible(page: Page) -> None:
    need(_AXE.exists(), "axe-core (npm ci)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8") + ";null")
    findings = page.evaluate(_FINDINGS)
    assert not findings, "\n\n".join(findings)
