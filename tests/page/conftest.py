import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.page.visitor import Visitor

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
expect.set_options(timeout=30_000)


# Not for the session: Playwright's event loop would stop later tests from using the database.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    # No name resolves beyond this machine. ludo.test is a plain-HTTP origin that is not localhost.
    names = "MAP ludo.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={names}", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def visit(browser, server):
    """Opens a browser of its own, a phone unless told otherwise. Console errors fail the test."""
    visitors = []

    def open_at(path, player=None, url=server.url, **options):
        visitors.append(Visitor(browser, url, player, **options))
        return visitors[-1].go(path)

    yield open_at
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
