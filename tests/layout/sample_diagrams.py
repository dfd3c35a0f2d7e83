"""Diagrams of the shapes that topics make."""

from random import Random

from generator.document.figures import Diagram, DiagramBox, Edge

_WORDS = ("Mortal", "Horned", "Mythical", "Magical", "Mammal", "P₁₂", "B")


def derivation(steps: int, seed: int, labels: bool = False, bushy: float = 0.25) -> Diagram:
    """Each step joins the one before it, or else a new source, to another box."""
    dice = Random(seed)
    boxes: list[DiagramBox] = []
    edges: list[Edge] = []
    unused: list[int] = []

    def add(tinted: bool = False) -> int:
        words = [dice.choice(("", "¬")) + word for word in dice.sample(_WORDS, dice.randint(1, 3))]
        boxes.append(DiagramBox((f"{len(boxes) + 1}. " + " ∨ ".join(words),), tinted=tinted))
        return len(boxes) - 1

    for step in range(steps):
        must_join = len(unused) >= steps - step + 1
        first = unused.pop() if unused and (must_join or dice.random() > bushy) else add(True)
        second = unused.pop() if must_join else add(True)
        unused.append(add())
        edges.append(Edge(first, unused[-1]))
        edges.append(Edge(second, unused[-1], dice.choice(_WORDS) if labels else ""))
    boxes[-1] = DiagramBox(("□",), heavy=True)
    return Diagram(tuple(boxes), tuple(edges))


def chain(length: int) -> Diagram:
    boxes = tuple(DiagramBox((f"X{number}",), rounded=True) for number in range(length))
    return Diagram(boxes, tuple(Edge(number, number + 1) for number in range(length - 1)))


def tangle(count: int, arrows: int, seed: int) -> Diagram:
    dice = Random(seed)
    boxes = tuple(DiagramBox((f"a long name for box {number}",)) for number in range(count))
    return Diagram(boxes, tuple(Edge(*dice.sample(range(count), 2)) for _ in range(arrows)))


LOOPS = Diagram(
    (
        DiagramBox(("cool",), rounded=True),
        DiagramBox(("warm", "V = 2"), rounded=True),
        DiagramBox(("hot",), heavy=True),
    ),
    (Edge(0, 0, "slow"), Edge(0, 1, "fast"), Edge(1, 0, "slow"), Edge(1, 2, "fast", heavy=True)),
)
