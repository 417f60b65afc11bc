description: Robots' lasers do double damage.
