"""Chromium, and a watch on everything that can go wrong in it."""

import os
import shutil
from urllib.parse import urlsplit

from playaid.runtime.vendor import package

_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
_SHELL = "chromium-headless-shell"
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# No name or address but this machine's can be reached, whatever a page asks for.
_CONFINED = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# A sticky bar half covers whatever happens to be scrolling under it, which axe takes for too small.
_AXE = """async (tags) => {
    const all = [...document.querySelectorAll("body *")];
    const sticky = all.filter((it) => getComputedStyle(it).position === "sticky");
    for (const it of sticky) it.style.position = "static";
    const result = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    for (const it of sticky) it.style.position = "";
    return result;
}"""


def launch(playwright, *flags, shell=False):
    """The Chromium named by $CHROMIUM, or on PATH, or else Playwright's own.

    Its headless shell opens a profile at half the cost, having no window around the page.
    """
    names = [_SHELL, *_NAMES] if shell else _NAMES
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=found, args=[*_QUIET, *_CONFINED, *flags])


def watch(context):
    """A list that fills with script errors, failed requests and requests to other hosts."""
    faults = []

    def on_console(message):
        if message.type == "error":
            faults.append(f"console: {message.text} ({message.location.get('url', '')[:200]})")

    def on_request(request):
        if urlsplit(request.url[:200]).hostname not in (None, "127.0.0.1"):
            faults.append(f"outside request: {request.url}")

    def on_response(response):
        if response.status >= 400:
            faults.append(f"{response.status}: {response.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(f"script: {error.error.stack}"))
    context.on("request", on_request)
    context.on("page", lambda page: page.on("websocket", on_request))
    context.on("response", on_response)
    return faults


def accessibility_violations(page):
    """What axe-core finds against WCAG 2.2 AA in the page as it is now."""
    page.evaluate(package("axe-core").read()["axe.min.js"].decode() + ";0")
    result = page.evaluate(_AXE, _WCAG)
    return [
        f"{violation['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for violation in result["violations"]
        for node in violation["nodes"]
    ]
