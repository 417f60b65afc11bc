game: goofspiel
name: Goofspiel
description: Bid a card for each prize, both at once.
