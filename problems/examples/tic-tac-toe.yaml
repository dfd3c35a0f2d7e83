# Tic-tac-toe, with symmetry and an evaluation function.
title: Tic-tac-toe
problems:
  - title: Looking two moves ahead
    given:
      kind: tic-tac-toe
      board: X../.O./..X        # leave this out for the empty board
      symmetry: true            # keep only the first of equivalent moves
      evaluation: 3 * X2 + X1 - 3 * O2 - O1   # X2 counts the lines with two X and no O
    solve: {algorithm: minimax, depth: 2}
    parts:
      - {ask: values, points: 6}
      - {ask: [move-values, best-move], points: 4}
