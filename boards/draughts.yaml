game: draughts
name: Draughts
description: English draughts. Jumping is compulsory, and a player with no move loses.
grid: |2
     a b c d e f g h
  8  . w . w . w . w
  7  w . w . w . w .
  6  . w . w . w . w
  5  . . . . . . . .
  4  . . . . . . . .
  3  b . b . b . b .
  2  . b . b . b . b
  1  b . b . b . b .
