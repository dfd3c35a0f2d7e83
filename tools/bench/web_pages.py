"""The targets for pages in a browser: a class's page, and the key of a large tree."""

import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.bench.classes import LARGE, deal
from tools.bench.sheets import LARGE_NIM, NIM, build
from tools.bench.timing import Row, timed, write

MOST_MEGABYTES, MOST_SECONDS = 10, 2
SLOWEST_FRAME = 50  # milliseconds, for all but one frame in twenty
# The time of each frame, while the page scrolls from top to bottom.
SCROLL = """async () => {
  const frames = [];
  const step = document.documentElement.scrollHeight / 200;
  for (let before = performance.now(); frames.length < 200; before += frames.at(-1)) {
    scrollBy(0, step);
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - before);
  }
  return frames;
}"""


def web_page_rows() -> Iterator[Row]:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield from _class_page_rows(browser.new_page())
        yield _scrolling_row(browser.new_page())


def _class_page_rows(tab: Page) -> Iterator[Row]:
    built = timed([deal(LARGE), [*build("variants", "typst"), "--handout", "--html"]])
    page = Path("output/students/class.html").resolve()
    megabytes = page.stat().st_size / 1e6
    work = f"A class page for {LARGE}"
    is_small = megabytes < MOST_MEGABYTES
    yield Row(f"{work}, megabytes", built.seconds, megabytes, f"under {MOST_MEGABYTES}", is_small)
    started = time.perf_counter()
    tab.goto(page.as_uri())
    tab.get_by_role("textbox").fill(f"{LARGE - 1:04}")
    tab.keyboard.press("Enter")
    tab.locator(".answer-box input").first.wait_for(state="attached")
    seconds = time.perf_counter() - started
    target = f"under {MOST_SECONDS}"
    yield Row(
        f"{work}, seconds to a student's boxes", seconds, seconds, target, seconds < MOST_SECONDS
    )


def _scrolling_row(tab: Page) -> Row:
    timed([[*build(write("large.yaml", NIM % LARGE_NIM), "typst"), "--html"]])
    started = time.perf_counter()
    tab.goto(Path("output/large.html").resolve().as_uri())
    seconds = time.perf_counter() - started
    slow = statistics.quantiles(tab.evaluate(SCROLL), n=20)[-1]
    work = f"Nim {LARGE_NIM}, opening its page; milliseconds a frame, 95th centile"
    return Row(work, seconds, slow, f"at most {SLOWEST_FRAME}", slow <= SLOWEST_FRAME)
