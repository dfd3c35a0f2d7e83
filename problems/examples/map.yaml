# Map colouring, from a picture or from a list of borders.
title: Map coloring
problems:
  - title: A map from a picture
    vary: true                  # `answersheet variants` gives each student another map
    given:
      kind: map
      colors: [red, green, blue]
      # One name for each cell; a dot is outside the map.
      picture: |
        A A B B .
        C D D E E
        C F F G E
    solve:
      algorithm: backtracking
      inference: forward-checking   # or none, arc-consistency
      variable-order: mrv-degree    # or listed, mrv, degree
      value-order: lcv              # or listed
    parts:
      - {ask: assignments, points: 4}
      - {ask: solution, points: 2}

  - title: A map from its borders
    given:
      kind: map
      colors: [yellow, purple, white]
      regions: [Hill, Lake, Moor, Port, Town]
      borders: [[Hill, Lake], [Hill, Moor], [Lake, Moor], [Lake, Town], [Moor, Town], [Port, Town]]
      assigned: {Town: purple}      # fixed before the search
    parts:
      - {ask: [space-size, solution-count], points: 2}
      - {solve: {algorithm: backtracking}, ask: solution, points: 2}
