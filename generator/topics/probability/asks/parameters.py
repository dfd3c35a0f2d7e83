"""How many numbers it takes to fill in a net's tables."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.numbers import Count
from generator.contract.ask import Ask
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, Working, table
from generator.core.words import agree, strong
from generator.document.prose import Text, sentence
from generator.topics.probability.case import NetCase
from generator.topics.probability.net import Net, Variable
from generator.topics.probability.printing import variable_maths


def _free(net: Net, variable: Variable) -> int:
    """The last chance of a row follows from the others."""
    if variable.noisy_or:
        return len(variable.noisy_or.chances)
    return net.size(variable.parents) * (len(variable.values) - 1)


class Parameters(Ask[NetCase]):
    name = "parameters"
    spellings = ("free-parameters", "independent-parameters", "parameter-count", "params")
    same_in_variants = True

    def needs(self, case: NetCase) -> str:
        if not case.problem.decision:
            return ""
        return "a net of chances alone; ask it of one with no `decision` and no `utility`"

    def question(self, case: NetCase) -> str:
        return "How many free parameters does the net have?"

    def value(self, case: NetCase) -> int:
        net = case.problem.net
        return sum(_free(net, variable) for variable in net.variables)

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        net, total = case.problem.net, self.value(case)
        is_noisy = any(variable.noisy_or for variable in net.variables)
        yield Answer(f"The net has {strong(total)} free {agree(total, 'parameter', 'parameters')}.")
        yield Working(
            "A table has a row for each setting of the parents.",
            "Each row adds up to 1, so its last chance is not free.",
            "A noisy-OR has just one for each parent, and one for any leak." if is_noisy else "",
        )
        names = (sentence(variable_maths(name)) for name in net.names)
        header: list[Text] = ["Variable", *names, "Sum"]
        rows = [
            ["Rows", *(net.size(variable.parents) for variable in net.variables), ""],
            ["Free in a row", *(len(variable.values) - 1 for variable in net.variables), ""],
            ["Parameters", *(_free(net, variable) for variable in net.variables), total],
        ]
        if is_noisy or all(len(variable.values) == 2 for variable in net.variables):
            rows = rows[-1:]
        yield table(header, rows, align="l" + "r" * (len(header) - 1))

    def shape(self, case: NetCase) -> Count:
        return Count().called("total number net")

    def fault(self, case: NetCase, theirs: Written, right: Written) -> str:
        net = case.problem.net
        if theirs.value == sum(net.size((each.name, *each.parents)) for each in net.variables):
            return "that counts every entry of the tables, though each row adds up to 1"
        if theirs.value == net.size(net.names) - 1:
            return "that is the count for the full joint table, not for the net's own tables"
        return ""
