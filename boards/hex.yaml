game: hex
name: Hex
description: Black joins the top to the bottom, and White the left to the right.
size: 11x11
