# A small neural network: its forward pass, its loss, and a step of backpropagation.
title: Neural networks
problems:
  - title: One step of descent
    given:
      kind: network
      input: [2, 1]
      layers:
        - weights: [[1, 0.5], [-1, 0.5], [0.5, 1]]  # a row for each unit
          bias: [0.5, 1, -1]
          activation: relu
        - weights: [[1, 2, -0.5]]
          bias: [1]
      target: [2]
    solve: {loss: half-squared, rate: 0.1}
    parts:
      - ask: [activations, loss]
      - ask: [gradients, new-weights]

  - title: Two classes
    given:
      kind: network
      input: [1, -2]
      layers:
        - {weights: [[0.4, 0.1], [-0.3, 0.6]], bias: [0.2, 0.5], activation: sigmoid}
        - {weights: [[1.5, -1], [-0.5, 2]], activation: softmax}
      target: [0, 1]
    solve: {loss: cross-entropy}
    ask: [output, loss, gradients]
