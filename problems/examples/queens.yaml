# The n-queens problem.
title: Queens
problems:
  - title: Four queens
    given: {kind: queens, n: 4}
    parts:
      - solve: {algorithm: backtracking, inference: forward-checking}
        ask: [tree, solution]
        points: 6
      - solve:
          algorithm: backtracking
          count: tried          # `consistent` leaves out the values that clash
          count-root: false     # `true` counts the empty board as a step
        ask: steps
        points: 2
      - {given: {n: 5}, ask: solutions, points: 2}
