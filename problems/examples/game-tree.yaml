# A game tree given outright, with or without chance.
title: Game trees
problems:
  - title: Alpha-beta
    vary: true                  # `answersheet variants` gives each student other leaves
    given:
      kind: game-tree
      layers: [max, min]        # repeats down the tree
      tree: [[[4, 6], [7, 9]], [[1, 2], [8, 3]], [5, [6, 0, 2]]]
    solve:
      algorithm: alpha-beta
      direction: left-to-right  # or right-to-left
      prune-on-equal: true
    parts:
      - {ask: [value, best-move], points: 2}
      - {ask: [pruned-leaves, cutoffs], points: 4}

  - title: A gamble
    given:
      kind: game-tree
      layers: [max, chance, min]
      tree:
        - name: Bold
          children:
            - {p: 0.3, children: [12, 9]}
            - {p: 0.7, children: [1, 4]}
        - name: Safe
          children: [[3, 5], [4, 6]]    # equally likely, as they have no p
    solve: {algorithm: expectiminimax}
    ask: [values, move-values, best-move]
    points: 4
