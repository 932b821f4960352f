"""A server for the built page, and a headless Chromium to open it in."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import pytest
from person import PHONE, Person
from playwright.sync_api import sync_playwright

SITE = Path(__file__).parent.parent / "target" / "site"

# The bots' pauses are cut to next to nothing. The clock stands still, so that on a busy computer no
# hint is cut short, and Yew doesn't put off drawing a click's result. Events seem a second
# apart, so that no two quick clicks are taken for a double tap.
HURRY = """
    const wait = setTimeout;
    window.setTimeout = (call, ms) => wait(call, ms / 200);
    Date.now = () => 0;
    window.eventGap = 1000;
    let eventTime = 0;
    addEventListener("click", event => {
        Object.defineProperty(event, "timeStamp", { value: eventTime += eventGap });
    }, true);
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    handler = functools.partial(QuietHandler, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.exit("there is no `chromium` on the PATH: set CHROMIUM to the browser's file", 1)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visitor(browser, address):
    """Makes people, each with a browser profile of their own.

    A test fails if a page panics, or asks for anything from another address.
    """
    contexts = []
    faults = []

    def check_request(request):
        if not request.url.startswith(address):
            faults.append(request.url)

    def new_person(screen=PHONE, hurry=True):
        context = browser.new_context(viewport=screen, reduced_motion="reduce")
        contexts.append(context)
        if hurry:
            context.add_init_script(HURRY)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", check_request)
        return Person(context.new_page(), address)

    yield new_person
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def me(visitor):
    return visitor()
