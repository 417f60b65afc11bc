description: There are no flags, and a team wins when the others have no lives left.
needs: [options, teams]
settings: {start-options: 1}
