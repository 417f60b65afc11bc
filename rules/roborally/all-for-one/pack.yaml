description: One robot that counts every flag wins for its team.
needs: [teams]
