description: At the end of a round a wrench or a flag gives an option, and a wrench and hammer two, in place of repair.
needs: [options]
without:
  - a wrench repairs one damage
  - a flag repairs one damage
  - the arm repairs a robot that its own square does not
