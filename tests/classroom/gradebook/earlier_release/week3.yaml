title: Week 3
problems:
  - id: route
    points: 6
    given: {kind: graph, start: S, goal: G, edges: [S -> A, S -> B, A -> C, A -> G, B -> G]}
    solve: {algorithm: bfs, goal-test: expansion}
    ask: [order, path]
  - {id: sum, points: 1, text: What is 2 + 2?, correct: 4}
  - {points: 3, text: Discuss., answer: At length.}
