"""What a Moodle site does with an import and with a student's responses. It shares no code."""

import html
import re
from base64 import b64decode
from typing import NamedTuple
from xml.etree import ElementTree

BOX = re.compile(r"\{(\d*):([A-Z_]+):([^{}]*)\}")
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
EMOTICONS = ("(n)", "(y)", "(h)", "( )", ":)", ":(", ":-", ";-", "8-)", "8-o", "8-.", "B-)", "|-.")
KINDS = (
    "MULTICHOICE",
    "MULTICHOICE_V",
    "MULTIRESPONSE",
    "MULTIRESPONSE_H",
    "NUMERICAL",
    "SHORTANSWER",
)


def visible(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


class ImportedBox:
    def __init__(self, weight, kind, body):
        assert kind in KINDS
        self.weight, self.kind = int(weight), kind
        self.answers = []
        for written in body.split("~"):
            mark, text = re.fullmatch(r"(=|%-?\d+%)(.+)", written, re.S).groups()
            assert not re.search(r"(?<!&)#|[&\\]$", text)
            fraction = 1 if mark == "=" else int(mark.strip("%")) / 100
            self.answers.append((html.unescape(text), fraction))
        assert any(fraction == 1 for _, fraction in self.answers)
        if kind == "NUMERICAL":
            assert all(re.fullmatch(f"{NUMBER}:{NUMBER}", text) for text, _ in self.answers)
        assert len(self.answers) >= 2
        self.options = [visible(text) for text, _ in self.answers]

    @property
    def width(self):
        is_number = self.kind == "NUMERICAL"
        return max(len(text.split(":")[0] if is_number else text) for text, _ in self.answers)

    def fraction(self, response):
        """A response is a typed text, or the position of an option, or a set of those."""
        if response is None or response == "":
            return 0
        if self.kind.startswith("MULTICHOICE"):
            return self.answers[response][1]
        if self.kind.startswith("MULTIRESPONSE"):
            right = sum(fraction for _, fraction in self.answers if fraction > 0)
            ticked = (self.answers[position][1] for position in response)
            return min(1, max(0, sum(each / right if each > 0 else each for each in ticked)))
        matches = is_near if self.kind == "NUMERICAL" else fits
        return next((worth for text, worth in self.answers if matches(response.strip(), text)), 0)


def is_near(typed, answer):
    """Whatever follows the first number is dropped, and in English so are commas."""
    number = re.match(NUMBER, typed.replace(",", ""))
    value, tolerance = map(float, answer.split(":"))
    slack = 1e-14 * max(abs(value), tolerance, 1e-14)
    return bool(number) and abs(float(number[0]) - value) <= tolerance + slack


def fits(typed, pattern):
    pieces = (re.escape(each.replace(r"\*", "*")) for each in re.split(r"(?<!\\)\*", pattern))
    return bool(re.fullmatch(".*".join(pieces), typed, re.I))


class ImportedQuestion(NamedTuple):
    category: tuple
    kind: str
    name: str
    text: str
    feedback: str
    for_marker: str
    points: float
    boxes: list
    files: dict

    def grade(self, responses):
        pairs = zip(self.boxes, responses, strict=True)
        earned = sum(box.weight * box.fraction(response) for box, response in pairs)
        return round(earned / self.points, 9)


def imported(path):
    """Fails on whatever would cancel the import, or spoil a question."""
    questions, category = [], None
    for element in ElementTree.parse(path).getroot():
        if element.get("type") == "category":
            names = re.split(r"(?<!/)/(?!/)", element.findtext("category/text"))
            assert names[:2] == ["$course$", "top"]
            category = tuple(name.replace("//", "/").strip() for name in names[2:])
            assert all(0 < len(name) <= 255 for name in category)
        else:
            questions.append(_question(element, category))
    return questions


def _question(element, category):
    kind, name = element.get("type"), element.findtext("name/text")
    assert 0 < len(name) <= 255
    texts, files = [], {}
    for tag in ("questiontext", "generalfeedback", "graderinfo"):
        text = element.findtext(f"{tag}/text", "")
        own = {file.get("name"): b64decode(file.text) for file in element.findall(f"{tag}/file")}
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]*)', text)) == own.keys()
        assert not re.search(r"[{}]|\\\(|\$\$", BOX.sub("", text))
        assert not [each for each in EMOTICONS if each in BOX.sub("", text)]
        texts.append(text)
        files |= own
    boxes = [ImportedBox(*found) for found in BOX.findall(texts[0])]
    for box in boxes:
        if box.kind.startswith("MULTI"):
            assert not any(each in text for each in EMOTICONS for text, _ in box.answers)
    assert bool(boxes) == (kind == "cloze")
    points = sum(box.weight for box in boxes) or float(element.findtext("defaultgrade", 0))
    assert points < 100_000 and (points or not boxes)
    return ImportedQuestion(category, kind, name, *texts, points, boxes, files)
