game: lines
name: Four in a row
description: Marks fall to the bottom of their column, and four in a line win.
size: 7x6
rules: [gravity]
settings: {line: 4}
