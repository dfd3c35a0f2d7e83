# Any state space that a few numbers and rules describe.
title: Rules over numbers
problems:
  - title: Measuring with two jugs
    text: One jug holds 4 litres and the other 3. Measure out exactly 2 litres.
    vary: true                  # `answersheet variants` changes the start and the order of actions
    given:
      kind: rules
      start: {big: 0, small: 0}
      goal: big == 2 or small == 2
      actions:                  # `set` assigns all at once; `cost` is 1 unless given
        - {name: fill big, if: big < 4, set: {big: 4}}
        - {name: fill small, if: small < 3, set: {small: 3}}
        - {name: empty big, if: big > 0, set: {big: 0}}
        - {name: empty small, if: small > 0, set: {small: 0}}
        - name: pour into small
          if: big > 0 and small < 3
          set: {big: "max(0, big + small - 3)", small: "min(3, big + small)"}
        - name: pour into big
          if: small > 0 and big < 4
          set: {big: "min(4, big + small)", small: "max(0, big + small - 4)"}
    parts:
      - {solve: {algorithm: bfs}, ask: [tree, path], points: 6}
      - {solve: {algorithm: iterative-deepening, depth: 2}, ask: [order, tree], points: 4}
      - {ask: true-costs, points: 2}
