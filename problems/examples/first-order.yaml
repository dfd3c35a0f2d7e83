# Formulas with quantifiers: clauses, proofs, chaining, worlds and translations.
title: The harbour
problems:
  - title: Who sails?
    given:
      kind: first-order
      kb:
        - forall x. Sailor(x) => exists y. Boat(y) & Owns(x, y)
        - forall x, y. Boat(y) & Owns(x, y) => Pays(x, Harbour)
        - Sailor(Ada)
      query: Pays(Ada, Harbour)
    parts:
      - {ask: cnf, points: 3}
      - {ask: entails, points: 1}
      - {ask: proof, points: 4}
  - title: One morning
    given:
      kind: first-order
      world:
        domain: [ada, bo, skiff]
        Sailor: [ada, bo]
        Owns: [[ada, skiff]]
      formula: forall x. Sailor(x) => exists y. Owns(x, y)
    ask: holds
    points: 1
  - title: Where can the ferry go?
    given:
      kind: first-order
      kb:
        - Ferry(Quay, Isle)
        - Ferry(Isle, Reef)
        - Lit(Reef)
        - Ferry(x, y) => Reach(x, y)
        - Ferry(x, y) & Reach(y, z) => Reach(x, z)
        - Reach(Quay, x) & Lit(x) => NightTrip(x)
      query: NightTrip(x)
    parts:
      - {solve: {algorithm: forward-chaining}, ask: derived, points: 3}
      - {solve: {algorithm: backward-chaining}, ask: tree, points: 3}
      - {given: {query: "Reach(x, y)"}, ask: answers, points: 2}
  - title: Saying it
    text: Say that every sailor owns a boat, with Sailor(x), Boat(x) and Owns(who, what).
    given: {kind: first-order, formula: "forall x. Sailor(x) => exists y. Boat(y) & Owns(x, y)"}
    ask: formula
    points: 2
  - title: One for each, or one for all?
    given:
      kind: first-order
      formula: forall x. exists y. Hails(x, y)
      query: exists y. forall x. Hails(x, y)
    ask: [entails, satisfiable]
    points: 2
