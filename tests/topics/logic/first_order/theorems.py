"""Sets of formulas that resolution must refute."""

WEST = {
    "kb": [
        "American(x) & Weapon(y) & Sells(x, y, z) & Hostile(z) => Criminal(x)",
        "exists x. Owns(Nono, x) & Missile(x)",
        "Missile(x) & Owns(Nono, x) => Sells(West, x, Nono)",
        "Missile(x) => Weapon(x)",
        "Enemy(x, America) => Hostile(x)",
        "American(West)",
        "Enemy(Nono, America)",
    ],
    "query": "Criminal(West)",
}
CURIOSITY = {
    "kb": [
        "forall x. (forall y. Animal(y) => Loves(x, y)) => exists y. Loves(y, x)",
        "forall x. (exists z. Animal(z) & Kills(x, z)) => forall y. ~Loves(y, x)",
        "Animal(x) => Loves(Jack, x)",
        "Kills(Jack, Tuna) | Kills(Curiosity, Tuna)",
        "Cat(Tuna)",
        "Cat(x) => Animal(x)",
    ],
    "query": "Kills(Curiosity, Tuna)",
}
BARBER = {"kb": ["exists x. Barber(x)", "Barber(x) => (Shaves(x, y) <=> ~Shaves(y, y))"]}
STEAMROLLER = {
    "kb": [
        *(
            f"(exists x. {kind}(x)) & (forall x. {kind}(x) => Animal(x))"
            for kind in ("Wolf", "Fox", "Bird", "Grub", "Snail")
        ),
        "(exists x. Grain(x)) & (forall x. Grain(x) => Plant(x))",
        "Animal(x) => (forall y. Plant(y) => Eats(x, y)) | (forall z. Animal(z) & Smaller(z, x)"
        " & (exists w. Plant(w) & Eats(z, w)) => Eats(x, z))",
        "(Grub(x) | Snail(x)) & Bird(y) => Smaller(x, y)",
        "Bird(x) & Fox(y) => Smaller(x, y)",
        "Fox(x) & Wolf(y) => Smaller(x, y)",
        "Wolf(x) & (Fox(y) | Grain(y)) => ~Eats(x, y)",
        "Bird(x) & Grub(y) => Eats(x, y)",
        "Bird(x) & Snail(y) => ~Eats(x, y)",
        "Grub(x) | Snail(x) => exists y. Plant(y) & Eats(x, y)",
    ],
    "query": "exists x, y, z. Animal(x) & Animal(y) & Grain(z) & Eats(y, z) & Eats(x, y)",
}


def denied(formula):
    return {"kb": [f"~({formula})"]}


THEOREMS = {
    "west": WEST,
    "curiosity": CURIOSITY,
    "barber": BARBER,
    "steamroller": STEAMROLLER,
    "pelletier 18": denied("exists y. forall x. F(y) => F(x)"),
    "pelletier 19": denied("exists x. forall y, z. (P(y) => Q(z)) => (P(x) => Q(x))"),
    "pelletier 20": {
        "kb": ["forall x, y. exists z. forall w. P(x) & Q(y) => R(z) & S(w)"],
        "query": "(exists x, y. P(x) & Q(y)) => exists z. R(z)",
    },
    "pelletier 21": {"kb": ["exists x. P => F(x)", "exists x. F(x) => P"], "query": "P <=> F(x)"},
    "pelletier 22": {"kb": ["P <=> F(x)"], "query": "P <=> forall x. F(x)"},
    "pelletier 23": denied("(forall x. P | F(x)) <=> (P | forall x. F(x))"),
    "pelletier 24": {
        "kb": [
            "~(S(x) & Q(x))",
            "P(x) => Q(x) | R(x)",
            "(forall x. ~P(x)) => exists x. Q(x)",
            "Q(x) | R(x) => S(x)",
        ],
        "query": "P(x) & R(x)",
    },
    "pelletier 25": {
        "kb": [
            "exists x. P(x)",
            "F(x) => ~G(x) & R(x)",
            "P(x) => G(x) & F(x)",
            "(forall x. P(x) => Q(x)) | exists x. P(x) & R(x)",
        ],
        "query": "Q(x) & P(x)",
    },
    "pelletier 48": {"kb": ["a = b | c = d", "a = c | b = d"], "query": "a = d | b = c"},
    "pelletier 49": {
        "kb": ["exists x, y. forall z. z = x | z = y", "P(a) & P(b)", "a != b"],
        "query": "forall x. P(x)",
    },
    "two names": {"kb": ["Tall(Ann)", "~Tall(Bo)"], "query": "Ann != Bo"},
    "a function of equals": {"kb": ["a = b", "b = c", "P(f(c), a)"], "query": "P(f(a), b)"},
    "just one": {"kb": ["exists! x. King(x)", "King(Al)", "King(Ed)"], "query": "Al = Ed"},
    "a rule used often": {"kb": ["N(Zero)", "N(x) => N(s(x))"], "query": "N(s(s(s(s(Zero)))))"},
    "transitive": {
        "kb": ["R(x, y) & R(y, z) => R(x, z)", "R(x, y) => R(y, x)", "exists y. R(x, y)"],
        "query": "forall x. R(x, x)",
    },
    "inconsistent": {"kb": ["P(x) | P(y)", "~P(x) | ~P(y)", "Q(x) => Q(f(x))"], "query": "~Q(a)"},
}
