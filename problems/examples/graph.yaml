# A weighted graph, with a table of estimates.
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
      heuristic: {S: 9, A: 8, B: 3, C: 4, D: 2, G: 0}
    parts:
      - solve: {algorithm: astar, ties: alphabetical}
        ask: [frontier, tree, path]
        points: 6
      - ask: [admissible, consistent]
        points: 2
      - solve: {algorithm: bfs, goal-test: generation}   # or dfs, uniform-cost, greedy
        ask: order
        points: 2
