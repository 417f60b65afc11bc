description: Each team has a racer, and blockers who count no flags.
needs: [teams]
