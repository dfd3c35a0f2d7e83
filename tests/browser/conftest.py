import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import Tab


@pytest.fixture(scope="package")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "there is no Chromium on the path; `make test` installs it"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def new_tab(browser, tmp_path):
    """Opens tabs that share one store. None may meet an error, or ask for anything."""
    context = browser.new_context(viewport={"width": 1000, "height": 800})
    tabs = []

    def open_tab():
        tabs.append(Tab(context.new_page(), tmp_path))
        return tabs[-1]

    yield open_tab
    context.close()
    assert [trouble for tab in tabs for trouble in tab.troubles] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
