description: A flag belongs to the team that touched it last, and holding all wins.
needs: [teams]
