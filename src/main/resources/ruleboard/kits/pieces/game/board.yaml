game: ${quoted}
name: ${quoted}
grid: |2
     a b c d e
  5  B B B B B
  4  . . . . .
  3  . . . . .
  2  . . . . .
  1  W W W W W
