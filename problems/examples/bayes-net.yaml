# A Bayes net: enumeration, variable elimination, d-separation and its parameters.
title: Bayes nets
problems:
  - title: The bakery
    text: >
      A loaf may come out dense (D) if the yeast is old (Y) or the kitchen is cold (C).
      A dense loaf tends to be returned (R), and a cold kitchen makes the baker wear a hat (H).
    given:
      kind: bayes-net
      variables:
        Y: 0.2                                          # the chance that it is true
        C: 0.3
        D: {parents: [Y, C], p: [0.9, 0.6, 0.4, 0.1]}   # for T T, T F, F T and F F
        R: {parents: [D], p: {T: 0.7, F: 0.1}}          # or keyed by the parents' values
        H: {parents: [C], p: [0.8, 0.2]}
    parts:
      - ask: parameters
        points: 1
      - given:
          query: Y, ~C, D
        ask: probability
        points: 2
      - given:
          query: Y | D, ~H
        solve: {algorithm: enumeration}
        ask: probability
        points: 3
      - given:
          query: Y | R, H
        solve: {algorithm: variable-elimination, order: [C, D]}
        ask: [distribution, factors]
        points: 5

  - title: Structure alone
    given:
      kind: bayes-net
      edges: A -> B -> D -> F, A -> C -> D, C -> E
    parts:
      - given: {between: [B, E], observed: [A]}
        ask: d-separated
        points: 2
      - given: {between: [B, E], observed: [A, F]}
        ask: d-separated
        points: 2
      - given: {query: F | E}
        solve: {algorithm: variable-elimination, order: [C, A, B, D], size: after}   # or before
        ask: [factors, largest-factor]
        points: 3
