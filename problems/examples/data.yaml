# A table of examples, for a decision tree, naive Bayes, a perceptron, neighbours or clusters.
title: Learning from examples
problems:
  - title: Will the bread rise?
    given:
      kind: data
      table: |
        Yeast  Kitchen  Flour  Rises
        fresh  warm     wheat  yes
        fresh  cold     wheat  yes
        fresh  warm     rye    yes
        dried  warm     wheat  yes
        dried  warm     rye    yes
        dried  cold     wheat  no
        dried  cold     rye    no
        old    warm     wheat  no
        old    cold     rye    no
      query: {Yeast: dried, Kitchen: cold, Flour: rye}
    parts:
      - solve: {algorithm: id3}
        ask: [entropy, gains, tree]
      - solve: {algorithm: naive-bayes, smoothing: 1}
        ask: [tables, distribution, prediction]

  - title: Six points
    given:
      kind: data
      table: |
        x  y  class
        1  4  +
        3  1  -
        2  6  +
        6  3  -
        4  7  +
        7  1  -
      query: {x: 4, y: 3}
    parts:
      - solve: {algorithm: perceptron}
        ask: [updates, weights]
      - solve: {algorithm: knn, k: 3, distance: manhattan}
        ask: [neighbors, prediction]

  - title: Two clusters
    given:
      kind: data
      table: |
        x  y
        1  1
        2  3
        3  2
        6  5
        7  7
        8  6
    solve: {algorithm: k-means, centers: [[1, 1], [3, 2]]}
    ask: [clusters, centers]
