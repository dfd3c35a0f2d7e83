# Sudoku, 4 by 4 or 9 by 9. The variables are R1C1 and on, and filled cells are fixed.
title: Sudoku
problems:
  - title: A small sudoku
    given:
      kind: sudoku
      board: |                  # . _ or 0 for an empty cell
        1 . . .
        . . 2 .
        . 3 . .
        . . . 4
    solve: {algorithm: backtracking, inference: forward-checking, variable-order: mrv}
    ask: [initial-domains, next-variables, solution]
    points: 6
