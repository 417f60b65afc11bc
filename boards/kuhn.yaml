game: kuhn
name: Kuhn poker
description: Three cards, one each, and one bet of a chip.
