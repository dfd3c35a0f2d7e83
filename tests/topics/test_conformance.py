"""What every registered kind and ask must do. A new topic is covered once it has its examples."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from generator.classroom.data import to_node, to_yaml
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.contract.instance import Varying
from generator.contract.working import Subject
from generator.core.errors import SheetError
from generator.document.blocks import Figure, Paragraph, Room
from generator.topics import REGISTRY, all_kinds, all_topics, kind_names, topic_of
from tests.helpers import ROOT, document, mistakes, read

QUESTIONS = [(kind, ask) for kind in kind_names() for ask in topic_of(kind).asks]
each_question = pytest.mark.parametrize(("kind", "ask"), QUESTIONS)
each_kind = pytest.mark.parametrize("kind", kind_names())


def example(kind):
    return ROOT / "problems" / "examples" / f"{kind}.yaml"


def as_data(model):
    """The keys of a `given` or a `solve` as they were typed, with those that it inherits."""
    return {
        name: yaml.load(to_yaml(node), yaml.CBaseLoader)
        for name, (_, node) in model.entries.items()
    }


def sheet_of(part):
    """It has a `text` only if the ask needs one, so that the others word their own question."""
    if topic_of(part["given"]["kind"]).asks[part["ask"]].needs_text:
        part = {**part, "text": "Answer this."}
    return to_yaml(to_node({"problems": [{"id": "q", "points": "1", **part}]}))


def candidates(kind):
    """The example's own cases, then its first instance under each algorithm."""
    cases = [part.case for part in read(example(kind)).walk() if part.asks]
    for case in cases:
        yield {"given": as_data(case.problem), "solve": as_data(case.method)}
    algorithm = topic_of(kind).method.keys.get("algorithm")
    for name in algorithm.field.schema["enum"] if algorithm else ():
        yield {"given": as_data(cases[0].problem), "solve": {"algorithm": name}}


def question(kind, ask):
    """A part that puts this ask to the kind's example."""
    for candidate in candidates(kind):
        part = {**candidate, "ask": ask}
        try:
            read(sheet_of(part)).answers()
        except SheetError:
            continue
        return part
    return pytest.skip("the example lacks what this ask needs")


@pytest.fixture
def verdict(cli):
    def call(part, answers):
        Path("sheet.yaml").write_text(sheet_of(part), encoding="utf-8")
        Path("mine.yaml").write_text(json.dumps({"q": answers}), encoding="utf-8")
        marks = json.loads(cli("check", "sheet.yaml", "mine.yaml", "--json").out)
        return marks["parts"]["q"][part["ask"]]["verdict"]

    return call


def test_the_registry_names_just_the_kinds_that_topics_have():
    assert sorted(kind_names()) == sorted(kind for t in all_topics() for kind in t.kinds)
    folders = [folder.rpartition(".")[2].replace("_", "-") for folder in REGISTRY]
    assert [topic.name for topic in all_topics()] == folders


def test_a_subject_prefers_only_asks_that_its_topic_has():
    for folder in REGISTRY:
        own = f"generator.topics.{folder}."
        within = (t for f, t in zip(REGISTRY, all_topics(), strict=True) if f.startswith(folder))
        asks = {name for topic in within for name in topic.asks}
        modules = [module for name, module in sys.modules.items() if name.startswith(own)]
        for value in (value for module in modules for value in vars(module).values()):
            if isinstance(value, Subject):
                assert set(value.best_told_by) <= asks


def test_every_ask_can_be_put_to_some_example():
    def can_be_put(kind, ask):
        parts = (sheet_of({**candidate, "ask": ask}) for candidate in candidates(kind))
        own = (each.name for part in read(example(kind)).walk() for each in part.asks)
        return ask in own or any(solves(part) for part in parts)

    kinds = {}  # of each ask, which two topics may share
    for topic in all_topics():
        for ask in topic.asks.values():
            kinds.setdefault(ask, []).extend(topic.kinds)
    assert [a.name for a in kinds if not any(can_be_put(k, a.name) for k in kinds[a])] == []


def solves(text):
    try:
        read(text)
    except SheetError:
        return False
    return True


@each_kind
def test_a_sheet_loads_only_its_own_topic(kind):
    program = (
        "import sys; from generator.api import load; load(sys.argv[1]).answers();"
        "print(*{name.split('.')[2] for name in sys.modules if '.topics.' in name})"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, example(kind)], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.split() == [topic_of(kind).kinds[kind].__module__.split(".")[2]]


@each_question
def test_the_answer_is_json(kind, ask):
    answers = read(sheet_of(question(kind, ask))).answers()
    assert json.loads(json.dumps(answers)) == answers


@each_question
def test_the_key_has_one_answer(kind, ask):
    blocks = document(sheet_of(question(kind, ask)), KeyComposer).blocks
    assert [b.role for b in blocks if isinstance(b, Paragraph)].count("answer") == 1


@each_question
def test_the_worksheet_has_room_and_no_answer(kind, ask):
    text = sheet_of(question(kind, ask))
    blocks = document(text, WorksheetComposer).blocks
    ((asked, case),) = read(text).problems[0].questions()
    assert isinstance(blocks[-1], Room) or asked.room(case).blank
    assert not {b.role for b in blocks if isinstance(b, Paragraph)} & {"answer", "explanation"}
    assert not {b.reveals for b in blocks if isinstance(b, Figure)} & set(asked.withholds(case))


@each_question
def test_the_right_answer_is_right(kind, ask, verdict):
    part = question(kind, ask)
    assert verdict(part, read(sheet_of(part)).answers()["q"]) == "right"


@each_kind
@pytest.mark.parametrize("where", ["given", "solve"])
def test_a_misspelt_key_is_named(kind, where):
    part = next(candidates(kind))
    part = {**part, where: {**part[where], "mispelt": "1"}, "ask": next(iter(topic_of(kind).asks))}
    assert "`mispelt` is not a key of" in mistakes(sheet_of(part))[0].message


@each_question
def test_variants_solve_or_the_refusal_says_why(kind, ask, cli, monkeypatch):
    monkeypatch.setattr("generator.classroom.variants.stock._MOST_MISSES", 1)
    monkeypatch.setattr(
        "generator.classroom.variants.stock.Stock.widen_first_choice", lambda stock: None
    )
    text = sheet_of({**question(kind, ask), "vary": "true"})
    Path("a.yaml").write_text(text, encoding="utf-8")
    ran = cli("variants", "a.yaml", "-n", 1)
    if not issubclass(all_kinds()[kind], Varying):
        assert f"`{kind}` cannot vary" in ran.err
    elif ran.status:
        assert (topic_of(kind).asks[ask].why_fixed or "fair variant") in ran.err
    else:
        assert read(Path("variants/a-01.yaml")).answers() != read(text).answers()
