id: 007
route:
  order: S, A, B, C, G
  path: S, A, G
sum: 4
3: It depends.
