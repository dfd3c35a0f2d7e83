# The questions restate Homework Two of CMSC 671 (Artificial Intelligence), fall 2010.
title: Constraints and Games
course: CMSC 671, Homework Two
problems:
  - label: Part I
    title: Constraint satisfaction
    points: 50
    vary: true
    given:
      kind: map
      colors: [black, gray, red]
      picture: |
        2 5 3 3
        2 4 1 4
        4 4 4 4
    note: This map is a stand-in for the assignment’s lost figure. The key “picture” replaces it.
    parts:
      - label: "1."
        title: Backtracking search
        points: 15
        text: Color the map by plain backtracking.
        solve: {algorithm: backtracking}
        parts:
          - label: (a)
            id: backtracking-tree
            text: Draw the whole search tree, and circle the solution node if there is one.
            ask: tree
          - label: (b)
            id: backtracking-solution
            text: Show the resulting coloring, if any, on a copy of the map.
            ask: solution
          - label: (c)
            id: backtracking-steps
            text: How many instantiations does this search try?
            ask: steps
      - label: "2."
        title: Forward checking
        points: 20
        text: Color the map again, now with forward checking, always taking the most constrained region next.
        solve: {algorithm: backtracking, inference: forward-checking, variable-order: mrv}
        parts:
          - label: (a)
            id: forward-checking-tree
            text: Draw the whole search tree. At each node, list the colors still legal for every unassigned region.
            ask: tree
          - label: (b)
            id: forward-checking-solution
            text: Show the resulting coloring, if any, on a copy of the map.
            ask: solution
          - label: (c)
            id: forward-checking-steps
            text: How many instantiations does this search try?
            ask: steps
      - label: "3."
        title: Solution spaces
        points: 15
        parts:
          - label: (a)
            id: space-size
            text: In how many ways can the blank map be colored, legally or not?
            ask: space-size
          - label: (b)
            id: solution-count
            text: How many of those colorings are legal?
            ask: solution-count

  - label: Part II
    title: Game playing
    points: 50
    given:
      kind: nim
      piles: [2, 1, 1]
      last-stick: loses
    parts:
      - label: "1."
        title: Game tree
        points: 15
        id: game-tree
        text: Draw the complete game tree, with the move on each arc.
        ask: tree
        note: The assignment says “Nim32” here but lists the moves of Nim211, so this answer takes the game defined above.
      - label: "2."
        title: Minimax and alpha-beta
        points: 15
        solve: {algorithm: minimax}
        parts:
          - label: (a)
            id: terminals
            text: Mark each terminal node of that tree with its utility.
            ask: utilities
          - label: (b)
            id: minimax
            text: Mark every node with its backed-up minimax value.
            ask: values
          - label: (c)
            id: alpha-beta
            text: Circle the nodes that a depth-first alpha-beta search would prune.
            solve: {algorithm: alpha-beta, window: [-1, +1]}
            ask: pruned
      - label: "3."
        title: Expectiminimax
        points: 20
        id: expectiminimax
        text: >
          Now chance decides how many sticks go. Draw the expectiminimax tree, and back up the expected,
          maximum and minimum values from the minimax values of the ordinary game.
        given: {removal: random}
        solve: {algorithm: expectiminimax, depth: 2}
        ask: [values, move-values, value, best-move]
