description: Bring the other team's flag to your own half. Flag 1 is team 1's, and a half is the squares nearer to its flag's home.
needs: [teams]
without: [a flag becomes the archive, a wrench becomes the archive]
