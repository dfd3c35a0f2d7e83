# Nim and its variants.
title: Nim
problems:
  - title: One pile of five
    given:
      kind: nim
      piles: [5]
      max-take: 2               # leave this out to allow any number
      last-stick: wins          # or loses
    solve: {algorithm: minimax}   # or alpha-beta, expectiminimax
    parts:
      - {ask: values, points: 6}
      - {ask: best-move, points: 1}
      - given: {piles: [3, 4, 5]}   # too large to draw, but these need no tree
        ask: [value, best-move]
        points: 3
