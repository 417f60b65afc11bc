game: breakthrough
name: Breakthrough
description: Pawns step ahead and take aslant. The first to reach the far row wins.
grid: |2
     a b c d e f g h
  8  p p p p p p p p
  7  p p p p p p p p
  6  . . . . . . . .
  5  . . . . . . . .
  4  . . . . . . . .
  3  . . . . . . . .
  2  P P P P P P P P
  1  P P P P P P P P
