"""Documents made straight from blocks, as a topic would make them."""

from generator.document.blocks import Block, Document, Paragraph, Table
from generator.document.formula import Symbol, Words, quotient, row, scripts
from generator.document.prose import sentence

POSTERIOR = row("P(", Words("rain"), "∣ e) =", quotient("0.9 × 0.2", "0.26"))
BELLMAN = row(scripts(Symbol("max", "function"), "a"), scripts("∑", "s'"), "γ V(s')")
BAYES = Paragraph(sentence("By Bayes, ", POSTERIOR, "."), "answer")
UPDATES = Table(
    header=("State", sentence("Update ", scripts("V", "k+1"))),
    rows=(("cool", sentence(BELLMAN)), ("warm", sentence(quotient(7, 8), " at most"))),
    align="ll",
)


def document_of(*blocks: Block) -> Document:
    return Document("Title", "", "", "", "letter", None, "", False, list(blocks))
