# A hidden Markov model, with one observation for each step.
title: The bakery's oven
problems:
  - title: A hidden Markov model
    text: Each morning the oven runs steady or hot. The baker sees only the first loaf.
    given:
      kind: hmm
      states: [steady, hot]
      prior: [0.8, 0.2]
      transition:               # a row for each state left
        steady: [0.7, 0.3]
        hot: [0.4, 0.6]
      sensor:                   # each observation's chance in each state
        golden: [0.9, 0.3]
        burnt: [0.1, 0.7]
      observations: [golden, burnt, burnt]     # _ for a missing one
    solve:
      first-observation: after-transition      # or at-start
    parts:
      - ask: [filtered, likelihood]
        points: 4
      - ask: smoothed
        points: 3
      - ask: viterbi
        points: 3
