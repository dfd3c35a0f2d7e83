# A planning task: atoms that are true at the start, a goal, and actions that change them.
title: Planning
problems:
  - title: A parcel
    given:
      kind: strips
      start: [At(Depot), Lies(Parcel, Shop), Road(Depot, Shop), Road(Shop, Depot),
              Road(Shop, Home), Road(Home, Shop), Road(Home, Depot), Road(Depot, Home)]
      goal: [Lies(Parcel, Home)]
      actions:
        - name: Drive(x, y)
          pre: [At(x), Road(x, y)]
          effect: [At(y), ~At(x)]
          cost: 2
        - name: Load(p, x)
          pre: [At(x), Lies(p, x)]
          effect: [Carried(p), ~Lies(p, x)]
        - name: Unload(p, x)
          pre: [At(x), Carried(p)]
          effect: [Lies(p, x), ~Carried(p)]
      heuristic: unmet
    parts:
      - solve: {algorithm: astar}
        ask: [tree, path, cost]
      - ask: [applicable, regressions]
      - given:
          plan: [Drive(Depot, Shop), Load(Parcel, Shop), Drive(Shop, Home)]
        ask: [result, valid-plan]
      - ask: [plan, cost]
      - given: {heuristic: h_add}
        solve: {algorithm: greedy}
        ask: [estimate, plan]
  - title: Three blocks
    given:
      kind: strips
      start: [On(A, B), OnTable(B), OnTable(C), Clear(A), Clear(C)]
      goal: [On(B, C), On(C, A)]
      actions:
        - name: Stack(x, y)
          pre: [OnTable(x), Clear(x), Clear(y), x != y]
          effect: [On(x, y), ~OnTable(x), ~Clear(y)]
        - name: Unstack(x, y)
          pre: [On(x, y), Clear(x), x != y]
          effect: [OnTable(x), Clear(y), ~On(x, y)]
    solve: {algorithm: bfs}
    ask: [tree, plan]
