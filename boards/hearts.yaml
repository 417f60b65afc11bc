game: hearts
name: Hearts
description: Follow suit, and take as few hearts as you can, and not the queen of spades.
