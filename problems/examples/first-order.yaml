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
      - {ask: entails, points: 1}
