"""An answer page in the browser, as the tests use it."""

import json
from pathlib import Path

from generator.backends.html import render
from generator.classroom.grading.solved import solved
from generator.compose.answer_page import AnswerPageComposer
from generator.document.blocks import AnswerBox, Document, Room
from tests.helpers import ROOT

DRIVER = Path(__file__).with_name("driver.js")
AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}


def example(name):
    return ROOT / "problems/examples" / f"{name}.yaml"


def boxes_of(document):
    return [box for block in document.blocks if isinstance(block, Room) for box in block.boxes]


def document_with(*inputs, **changes):
    """A worksheet with a box for each input. The boxes are parts 1, 2 and so on, and ask `it`."""
    boxes = tuple(
        AnswerBox("entered", str(number), "it", str(number), "Answer", input)
        for number, input in enumerate(inputs, 1)
    )
    blocks = [Room(0, boxes=boxes)]
    return Document("Week 1", "", "", "", "a4", None, "", "", True, blocks)._replace(**changes)


def questions_of(sheet):
    """For each box, its solved question, or None if a person reads it."""
    asked = {
        (part.id, ask.name): solved(ask, case)
        for part in sheet.walk()
        for ask, case in part.questions()
    }
    boxes = boxes_of(AnswerPageComposer(sheet).document())
    return [(box, asked.get((box.part, box.ask))) for box in boxes]


def right_fillings(sheet):
    return [
        question.shape.filling(question.right) if question else "Because."
        for _, question in questions_of(sheet)
    ]


class Tab:
    """It notes every error, refusal by the policy, and request for more than a page."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.troubles = []
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.troubles.append(error.stack or error.message))
        page.on("console", lambda said: said.type == "error" and self.troubles.append(said.text))
        page.on("request", self.note_request)

    def note_request(self, request):
        if not request.is_navigation_request() and not request.url.startswith("data:"):
            self.troubles.append(request.url)

    def show_markup(self, markup, name="page"):
        path = self.folder / f"{name}.html"
        path.write_text(markup, encoding="utf-8")
        self.page.goto(path.as_uri())
        return self.page

    def show(self, document, name="page"):
        return self.show_markup(render.page(document), name)

    def show_sheet(self, sheet, name="page", **changes):
        return self.show(AnswerPageComposer(sheet).document()._replace(**changes), name)

    def enter(self, fillings):
        """One for each box of the page, in order."""
        self.page.evaluate(DRIVER.read_text(encoding="utf-8") + "null")
        self.page.evaluate(
            """(text) => JSON.parse(text).forEach((filling, index) =>
                enter(document.querySelectorAll(".answer-box")[index], filling))""",
            json.dumps(fillings),
        )

    def press(self, name):
        """The first button with these words, or the one in a dialog that is open."""
        scope = "dialog" if self.page.locator("dialog[open]").count() else "main"
        self.page.locator(f"{scope} button:text-is({json.dumps(name)})").first.click()

    def save(self):
        """The path of the file."""
        with self.page.expect_download() as download:
            self.press("Save my answers")
            if self.page.locator("dialog[open]").count():
                self.press("Save anyway")
        path = self.folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def saved(self):
        return json.loads(self.save().read_text(encoding="utf-8"))

    def entered(self):
        """What is saved from a `document_with`, by the numbers of its boxes."""
        return {int(part): asks["it"] for part, asks in self.saved()["entered"].items()}

    def open_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open saved answers")
        chooser.value.set_files(path)

    def findings(self):
        """Those of axe-core, by all its rules."""
        self.page.evaluate(f"if (!window.axe) {{ {AXE.read_text(encoding='utf-8')} }}; null")
        found = self.page.evaluate(
            "axe.run({resultTypes: ['violations']}).then((results) => results.violations)"
        )
        return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]

    def scrolls_sideways(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth > document.documentElement.clientWidth"
        )
