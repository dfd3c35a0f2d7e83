"""Nets, trellises, gridworlds and decision processes, as topics would describe them."""

from itertools import product
from random import Random

from generator.document.figures import (
    ActionOutcome,
    Edge,
    NetPicture,
    Oval,
    ProcessAction,
    ProcessPicture,
    SmallTable,
    Square,
    Trellis,
    TrellisStage,
    Vertex,
    World,
)


def net_of(parents, shaded=(), tables=True):
    names = list(parents)
    ovals = []
    for name, own in parents.items():
        values = product("TF", repeat=len(own))
        rows = tuple((*row, ("0.95", "0.001", "0.3")[i % 3]) for i, row in enumerate(values))
        table = SmallTable((*(each[:3] for each in own), f"P({name[:3]})"), rows, len(own))
        ovals.append(Oval(name, table if tables else None, name in shaded))
    edges = (Edge(names.index(tail), i) for i, name in enumerate(names) for tail in parents[name])
    return NetPicture(tuple(ovals), tuple(edges))


def random_net(size, seed, stem="X", tables=True):
    dice = Random(seed)
    names = [f"{stem}{number}" for number in range(size)]
    parents = {
        name: dice.sample(names[max(0, i - 9) : i], min(i, dice.choice((0, 1, 1, 2, 2, 3))))
        for i, name in enumerate(names)
    }
    return net_of(parents, tables=tables)


BURGLARY = net_of(
    {
        "Burglary": [],
        "Earthquake": [],
        "Alarm": ["Burglary", "Earthquake"],
        "JohnCalls": ["Alarm"],
        "MaryCalls": ["Alarm"],
    },
    shaded=("JohnCalls", "MaryCalls"),
)


def trellis(states, steps):
    dice = Random(steps)
    stages = []
    for step in range(steps):
        sources = [dice.randrange(states) for _ in range(states)]
        sources[step % states] = (step - 1) % states
        pointers = tuple((tail, head) for head, tail in enumerate(sources)) if step else ()
        values = tuple(f"{dice.random():.4f}" for _ in range(states))
        stages.append(TrellisStage((f"t = {step + 1}", "yes"), values, pointers, step % states))
    return Trellis(tuple(f"state {number}" for number in range(states)), tuple(stages))


def world(rows, columns, square, title=""):
    """With a wall, a terminal square and a start."""
    squares = [[square] * columns for _ in range(rows)]
    squares[1][1] = Square(wall=True)
    squares[0][-1] = Square("+1", terminal=True)
    squares[-1][0] = square._replace(start=True)
    row_names = tuple(str(rows - row) for row in range(rows))
    column_names = tuple(str(column + 1) for column in range(columns))
    return World(tuple(map(tuple, squares)), title, row_names, column_names)


RACE_CAR = ProcessPicture(
    (Vertex("cool"), Vertex("warm"), Vertex("overheated", double=True)),
    (
        ProcessAction(0, "slow", (ActionOutcome(0, "1", "+1"),)),
        ProcessAction(0, "fast", (ActionOutcome(0, "0.5", "+2"), ActionOutcome(1, "0.5", "+2"))),
        ProcessAction(1, "slow", (ActionOutcome(0, "0.5", "+1"), ActionOutcome(1, "0.5", "+1"))),
        ProcessAction(1, "fast", (ActionOutcome(2, "1", "−10"),)),
    ),
)
SOCCER = ProcessPicture(
    (*map(Vertex, "1234"), Vertex("miss", double=True), Vertex("goal", double=True)),
    (
        *(
            ProcessAction(i, "dribble", (ActionOutcome(i + 1, "3/4"), ActionOutcome(4, "1/4")))
            for i in range(3)
        ),
        *(
            ProcessAction(
                i, "shoot", (ActionOutcome(5, f"{i + 1}/6", "+1"), ActionOutcome(4, f"{5 - i}/6"))
            )
            for i in range(4)
        ),
    ),
)


def random_process(size, seed):
    dice = Random(seed)
    actions = []
    for state, name in product(range(size - 1), ("stay", "go")):
        ends = dice.sample(range(size), dice.choice((1, 2)))
        actions.append(
            ProcessAction(state, name, tuple(ActionOutcome(end, "0.5", "+2") for end in ends))
        )
    states = (Vertex(f"s{number}", double=number == size - 1) for number in range(size))
    return ProcessPicture(tuple(states), tuple(actions))
