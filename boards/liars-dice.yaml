game: liars-dice
name: Liar's dice
description: Bid on all the dice, of which you see only your own. Sixes are wild.
