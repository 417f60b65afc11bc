# language: no
Egenskap: Kort i bunker

  Scenario: Hver spiller ser bare sitt eget kort
    Gitt brettet "kuhn"
    Og det er 2 spillere
    Og disse kortene:
      | bunke | spiller | kort |
      | hand  | North   | K    |
      | hand  | South   | J    |
    Så er kortene:
      | bunke | kort |
      | deck  | Q    |
    Og kan North se kortet "K"
    Og kan South ikke se kortet "K"
