game: kalah
name: Kalah
description: Sow the seeds of a pit round the board. The most seeds win.
grid: |2
     a b c d e f
  2  4 4 4 4 4 4
  1  4 4 4 4 4 4
