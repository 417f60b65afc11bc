game: go
name: Go
description: Stones and the empty areas that touch only them score. Two passes end the game.
size: 9x9
