# A game in which two players move at the same time, as a table of payoffs.
title: Payoff tables
problems:
  - title: Two shops
    given:
      kind: payoffs
      players: [Baker, Grocer]    # optional; the row player first
      rows: [Early, Noon, Late]
      columns: [North, Centre, South]
      table:                      # the row player's payoff first
        - [(5, 3), (1, 1), (2, 0)]
        - [(2, 2), (0, 3), (6, 1)]
        - [(3, 1), (4, 5), (1, 4)]
    parts:
      - {ask: survivors, points: 3}
      - {ask: equilibria, points: 2}
      - {ask: mixed, points: 4}
      - {ask: [pareto, welfare], points: 3}
  - title: A price war
    given:
      kind: payoffs
      rows: [Hold, Cut]
      columns: [Hold, Cut]
      table:
        - [(6, 6), (1, 6)]
        - [(8, 0), (2, 3)]
    parts:
      - {ask: dominant, points: 2}
      - {solve: {dominance: weak}, ask: dominant, points: 1}
  - title: A penalty kick
    given:
      kind: payoffs
      players: [Kicker, Keeper]
      rows: [Left, Right]
      columns: [Left, Right]
      table: [[-1, 3], [2, -2]]   # one number in each cell: a zero-sum game
    ask: [equilibria, mixed]
    points: 5
