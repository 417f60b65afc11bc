game: lines
name: Tic-tac-toe
description: Three marks in a row, a column or a diagonal win.
size: 3x3
