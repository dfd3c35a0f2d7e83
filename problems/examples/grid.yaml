# A maze on a grid.
title: A maze
problems:
  - title: Greedy search against A*
    vary: true                  # `answersheet variants` gives each student another maze
    given:
      kind: grid
      # A wall is #, a free cell is a dot, S is the start and G a goal.
      picture: |
        .......
        .#####.
        .S...#G
        .###.#.
        .......
      moves: URDL               # the order in which moves are tried
      heuristic: manhattan
    parts:
      - {solve: {algorithm: greedy}, ask: [order, path], points: 5}
      - {solve: {algorithm: astar}, ask: [expanded, cost], points: 5}
      - {solve: {algorithm: beam, width: 2}, ask: levels, points: 4}
