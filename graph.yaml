# yaml-language-server: $schema=answersheet.schema.json
# A weighted graph, with tables of estimates.
title: Search on a graph
problems:
  - title: From S to G
    vary: true                  # `answersheet variants` gives each student other costs and estimates
    given:
      kind: graph
      directed: false
      start: S
      goal: G                   # or a list
      edges:                    # [from, to, cost]
        - [S, A, 2]
        - [S, B, 6]
        - [A, B, 3]
        - [A, C, 7]
        - [B, C, 2]
        - [B, D, 5]
        - [C, G, 4]
        - [D, G, 3]
      # Optional, to match a picture: [x, y], with y upward.
      positions: {S: [0, 1], A: [2, 2], B: [2, 0], C: [5, 2], D: [5, 0], G: [7, 1]}
      heuristics:               # a lone one needs no name: put its table under `heuristic`
        h1: {S: 9, A: 8, B: 3, C: 4, D: 2, G: 0}
        h2: {S: 10, A: 8, B: 6, C: 4, D: 3, G: 0}
      heuristic: h1
    parts:
      - solve: {algorithm: astar, ties: alphabetical}   # `dropped: struck` also draws the repeats
        ask: [frontier, tree, path]
        points: 6
      - ask: [admissible, consistent]
        points: 2
      - given: {heuristic: h2}
        ask: consistent
        points: 1
      - ask: [true-costs, dominates]
        points: 2
      - given: {heuristic: h2, unknown: B}   # a heuristic may also leave that node out
        ask: [admissible-range, consistent-range]
        points: 2
      - solve: {algorithm: bfs, goal-test: generation}   # or dfs, uniform-cost, greedy
        ask: order
        points: 2
