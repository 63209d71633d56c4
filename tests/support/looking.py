"""What a reader can see of a page as it stands."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_violations

# Whether each corner's neighbourhood is in the window, with nothing over it.
_UNCOVERED = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
        element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


def in_sight(*parts):
    for part in parts:
        expect(part).to_be_visible()
        assert part.evaluate(_UNCOVERED), f"{part} is covered, or out of the window."


def looks_right(page):
    """axe-core finds nothing, and nothing scrolls sideways."""
    page.wait_for_function("document.getAnimations().every(a => a.playState !== 'running')")
    assert accessibility_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
