description: Either partner may count the team's next flag.
needs: [teams]
