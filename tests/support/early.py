"""A play page whose engine is held back."""

from playwright.sync_api import expect

from tests.support.playing import PlayPage

# A worker does nothing until its first message, which this holds back.
HOLD = """{
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) { held.push([this, message]); };
    window.letEngineIn = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of held) worker.postMessage(message);
    };
}"""
PLACES = """() => [...document.querySelectorAll("playaid-play :is(button, input, h2, textarea)")]
    .filter((it) => it.checkVisibility() && !it.closest(".pa-early, .pa-on-air"))
    .map((it) => [it, Object.values(it.getBoundingClientRect().toJSON())])
    .map(([it, box]) => [it.textContent.trim(), it.value, ...box].join())"""


class EarlyPage(PlayPage):
    """Each time that it loads, its engine waits to be let in."""

    def __init__(self, page, url):
        page.set_viewport_size({"width": 390, "height": 720})
        page.add_init_script(HOLD)
        self.notice = page.locator(".pa-early")
        super().__init__(page, url)

    def settle(self):
        """There is no answer to wait for."""

    def take_over(self):
        self.page.evaluate("letEngineIn()")
        expect(self.notice).to_have_count(0)
        super().settle()

    def roll(self):
        self.root.locator(".pa-roll").click()
