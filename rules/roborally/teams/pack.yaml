description: Deals the robots round some teams, which win together.
settings:
  teams: {default: 2, min: 2, max: 4, description: How many teams there are.}
