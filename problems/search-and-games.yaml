# The questions restate a course assignment on A* and game trees.
title: Search and Games
problems:
  - title: A* on the sliding puzzle
    vary: true
    given:
      kind: sliding-puzzle
      start: |
        2 8 3
        1 6 4
        7 _ 5
      goal: |
        1 2 3
        8 _ 4
        7 6 5
      heuristic: misplaced
    note: >
      These boards are stand-ins for a lost figure. The keys “start” and “goal” replace them.
    solve: {algorithm: astar, duplicates: discard, expansions: 5}
    parts:
      - id: puzzle-tree
        text: >
          Draw the A* search tree as far as the last expansion. Give $g$, $h$ and $f$ at each node,
          the order of the expansions in words, and the move on each arc.
        ask: tree
      - id: puzzle-next
        text: Put an asterisk at every leaf that A* could expand next.
        ask: next
      - id: half-h
        text: With the heuristic below instead, is A* sure to find a path of least cost? Why, or why not?
        given: {heuristic: misplaced / 2}
        ask: optimal

  - title: A* on a row of tiles
    given:
      kind: tile-row
      start: BBWWE
      goal: W before B
      heuristic: positions(W) + positions(E) / 2
    solve: {algorithm: astar, duplicates: discard}
    parts:
      - id: row-tree
        text: Draw the A* search tree from the start to a goal, with $g$, $h$ and $f$ at each node.
        ask: [tree, path]
      - id: row-next
        text: Suppose that the search goes on, for other paths. Put an asterisk at every non-goal leaf that it could expand next.
        ask: next
      - id: row-admissible
        text: Is this heuristic admissible? Explain.
        ask: admissible

  - title: Minimax and alpha-beta
    vary: true
    given:
      kind: game-tree
      tree: [[[3, 5], [6, 9]], [[1, 2], [0, -1]], [[7, 4], [8, 2]]]
    note: This tree is a stand-in for the assignment’s lost figure. The key “tree” replaces it.
    solve: {algorithm: minimax}
    parts:
      - id: values
        text: Write the backed-up minimax value at every inner node.
        ask: values
      - id: move
        text: Put an asterisk on the arc of the move that MAX chooses.
        ask: best-move
      - id: cutoff
        text: Draw a short bar through the arc where alpha-beta search first cuts off, and label it alpha or beta.
        solve: {algorithm: alpha-beta}
        ask: first-cutoff
