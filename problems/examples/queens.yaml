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

  - title: Local search
    vary: true                  # `answersheet variants` gives each student another start
    given: {kind: queens, n: 5}
    parts:
      - solve:
          algorithm: hill-climbing
          start: [1, 1, 1, 2, 2]    # the row of each column's queen
          choose: best              # or first
        ask: [conflicts, assignments, solution]
        points: 4
      - solve: {algorithm: min-conflicts, start: [1, 1, 1, 2, 2], picks: [Q2, Q4, Q1]}
        ask: [neighbors, assignments]
        points: 4
