description: What must never be under the usual rules and from the usual start. It changes no game.
