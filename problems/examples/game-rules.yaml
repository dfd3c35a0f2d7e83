# A game given by its own rules. `turn` is 1 when MAX is to move, and -1 for MIN.
title: A game from its rules
problems:
  - title: Race to five
    given:
      kind: game-rules
      start: {n: 2}
      actions:
        - {name: add 2, set: {n: n + 2}}
        - {name: halve, if: n % 2 == 0, set: {n: n / 2}}
        - {name: drop 1, if: n % 2 == 1, set: {n: n - 1}}
      legal: n > 0              # leave this out to allow every state
      terminal: n >= 5          # a state with no move is terminal too
      utility: -turn * (2 if n == 5 else 1)   # whoever moved last wins
      repeat: 0                 # the worth of a state that is already on its branch
    solve: {algorithm: minimax}
    parts:
      - {ask: values, points: 6}
      - {solve: {algorithm: alpha-beta}, ask: pruned, points: 2}
      - given: {evaluation: turn * (n - 3) / 2}
        solve: {depth: 2}
        ask: [value, best-move]
        points: 2
