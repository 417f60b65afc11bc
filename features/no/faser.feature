# language: no
Egenskap: Faser og runder

  @NO-4
  Scenario: I én fase gjør alt på brettet sitt, i fast rekkefølge
    Gitt brettet:
      """
      game: roborally
      grid: |
        .  >> >  .  .
        .  .  .  cw .
        .  .  .  .  .
      flags: [d2, a3]
      pushers:
        - {at: d1, pushes: south, registers: [1]}
      lasers:
        - {at: e2, fires: west}
      """
    Og denne roboten:
      | robot | rute | retning | program |
      | 1     | a1   | øst     | fram1   |
    Når det spilles til og med trinnet "cards"
    Så er roboten slik:
      | rute |
      | b1   |
    Når det spilles til og med trinnet "express-belts"
    Så er roboten slik:
      | rute |
      | c1   |
    Når det spilles til og med trinnet "belts"
    Så er roboten slik:
      | rute |
      | d1   |
    Når 1 fase spilles
    Så er roboten slik:
      | rute | retning | skade | flagg | arkiv |
      | d2   | sør     | 1     | 1     | d2    |
    Og er det runde 1, fase 2

  @NO-10
  Scenario: En runde spiller fem faser, ett kort i hver
    Gitt brettet:
      """
      game: roborally
      size: 8x1
      """
    Og denne roboten:
      | robot | rute | retning | program                           |
      | 1     | a1   | øst     | fram1, fram1, fram1, fram1, fram1 |
    Så er det runde 1, fase 1
    Når 4 faser spilles
    Så er det runde 1, fase 5
    Og er roboten slik:
      | rute |
      | e1   |
    Når runden spilles ferdig
    Og neste runde starter
    Så er det runde 2, fase 1
    Og er roboten slik:
      | rute |
      | f1   |

  @NO-10
  Scenario: Et transportbånd flytter fem ganger på en runde
    Gitt brettet:
      """
      game: roborally
      grid: |
        > > > > > > > >
      """
    Og denne roboten:
      | robot | rute |
      | 1     | a1   |
    Når runden spilles ferdig
    Så er roboten slik:
      | rute |
      | f1   |
