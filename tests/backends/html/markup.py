"""Reading our HTML back, more strictly than a browser would."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from generator.backends.html import render
from tests.backends.documents import document_of

_VOID = {"meta", "img", "wbr", "br", "input", "hr", "col"}
_BLOCKS = {"p", "div", "ul", "ol", "table", "pre", "figure", "details", "section"}


class _StrictParser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = TreeBuilder()
        self.open = []

    def handle_starttag(self, tag, attrs):
        assert len(dict(attrs)) == len(attrs), f"<{tag}> repeats an attribute"
        assert not (tag in _BLOCKS and "p" in self.open), f"<{tag}> is inside a paragraph"
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        self.open.append(tag)
        if tag in _VOID:
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def parsed(html):
    """The elements under one root. Each must be closed, and in order."""
    parser = _StrictParser()
    parser.feed(f"<root>{html}</root>")
    parser.close()
    assert not parser.open
    return parser.builder.close()


def body_of(*blocks):
    return parsed(render.body(document_of(*blocks)))


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def texts(root, path):
    return [text_of(element) for element in root.iterfind(path)]


def rows_of(table):
    return [[text_of(cell) for cell in row] for row in table.iter("tr")]
