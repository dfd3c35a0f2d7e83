# A joint table: events, distributions, and independence by the numbers.
title: Joint tables
problems:
  - title: The ferry
    text: >
      On a windy day (W) the ferry is more often late (L), and the café more often full (F).
    given:
      kind: joint
      variables: [W, L, F]    # each is true or false
      p:                      # the first variable slowest, true first
        - [0.168, 0.042, 0.072, 0.018]
        - [0.028, 0.042, 0.252, 0.378]
    parts:
      - given: {query: W | L}
        ask: probability
        points: 2
      - given: {query: W | L or F}
        ask: probability
        points: 2
      - given: {between: [L, F]}
        ask: independent
        points: 2
      - given: {between: [L, F], observed: [W]}
        ask: independent
        points: 3
  - title: The kiosk
    given:
      kind: joint
      variables:
        Hour: [early, late]
        Drink: [tea, coffee, juice]
      p:                      # or keyed by the values
        early tea: 0.15
        early coffee: 0.35
        early juice: 0.1
        late tea: 0.25
        late coffee: 0
        late juice: 0.15
      query: Drink | Hour=late
    ask: [distribution, likeliest]
    points: 3
