# Any constraint problem: variables, their values, and expressions over them.
title: A constraint problem
problems:
  - title: Scheduling four talks
    text: Each talk gets one of four time slots.
    given:
      kind: csp
      variables:
        A: [1, 2, 3, 4]
        B: 1..4                 # a range
        C: 1..4
        D: 1..4
      constraints:
        - A < B
        - abs(B - C) == 2
        - alldiff(A, C, D)
        - D > B
    parts:
      - {ask: constraint-graph, points: 1}
      - solve: {algorithm: ac3}   # `queue: [[A, B], [B, A]]` would set the starting arcs
        ask: [revisions, domains]
        points: 5
      - solve: {algorithm: backtracking, inference: arc-consistency}
        ask: [tree, solution]
        points: 4
