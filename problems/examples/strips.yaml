# A planning task: atoms that are true at the start, a goal, and actions that change them.
title: Planning
problems:
  - title: A parcel
    given:
      kind: strips
      start: [At(Depot), Lies(Parcel, Shop), Road(Depot, Shop), Road(Shop, Depot), Road(Shop, Home)]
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
