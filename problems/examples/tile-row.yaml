# Tiles in a row, which slide or jump into one empty cell.
title: A row of tiles
problems:
  - title: Jumps that cost more
    given:
      kind: tile-row
      start: BWBEW              # a letter for each tile; E is the empty cell
      goal: W before B          # or a list of rows
      costs: [1, 1, 2]          # of moving one, two and three cells
      heuristic: inversions     # an expression of inversions and positions(W), positions(B), ...
    solve:
      algorithm: astar
      duplicates: expanded      # or keep, path, discard, cheaper
    parts:
      - {ask: [path, cost], points: 4}
      - {solve: {expansions: 4}, ask: [tree, next], points: 4}
      - {ask: optimal, points: 2}
      - {solve: {algorithm: ida-star}, ask: limits, points: 3}
      - {solve: {algorithm: hill-climbing, sideways: true}, ask: order, points: 3}
