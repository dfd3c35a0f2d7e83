"""A sheet's pages for a screen: its key, its answer page, and its share of a class page."""

from __future__ import annotations

from markupsafe import Markup

from generator.backends.html.class_page import PageMember, class_page
from generator.backends.html.render import body, page, shell
from generator.compose.answer_page import AnswerPageComposer
from generator.compose.conventions import Known
from generator.document.blocks import Document
from generator.spec.sheet import Sheet


def web_page(sheet: Sheet, printed: Document, conventions: Known) -> str:
    """A key is as it is `printed`. A worksheet has boxes in place of its room."""
    if printed.worksheet:
        return page(AnswerPageComposer(sheet, conventions).document())
    return page(printed)


def page_member(sheet: Sheet) -> PageMember:
    """Its body does not say whose it is."""
    document = AnswerPageComposer(sheet).document()
    nameless = body(document._replace(student="", student_id=""))
    return PageMember(
        student_id=document.student_id,
        student_name=document.student,
        variant=document.variant,
        body=nameless,
    )


def page_for_class(title: str, members: list[PageMember]) -> str:
    """A lone sheet that is nobody's own is the same for all, so it asks for no id first."""
    first, *others = members
    if others or first.student_id or first.student_name or first.variant:
        return class_page(title, members)
    return shell(title, Markup(first.body), is_interactive=True)
