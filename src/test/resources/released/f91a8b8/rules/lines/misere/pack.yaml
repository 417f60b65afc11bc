description: A line loses. For two players.
players: {min: 2, max: 2}
