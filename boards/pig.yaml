game: pig
name: Pig
description: Roll on or hold. A 1 loses the turn's pot.
