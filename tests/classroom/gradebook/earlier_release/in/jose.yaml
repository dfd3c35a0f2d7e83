id: 12
route:
  order: S, A, B, C, G
  path: S, A, G
sum: see the back
