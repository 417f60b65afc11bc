game: lines
name: Gomoku
description: Five or more marks in a line win.
size: 15x15
settings: {line: 5}
