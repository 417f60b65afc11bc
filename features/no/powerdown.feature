# language: no
Egenskap: Powerdown

  Bakgrunn:
    Gitt brettet:
      """
      game: roborally
      size: 4x4
      flags: [d1]
      docks: [a4, c4]
      lasers:
        - {at: a2, fires: east}
      """

  @NO-12
  Scenario: Alle blir spurt, og den som varsler, slår seg av i runden etter
    Gitt at et spill starter med 2 roboter
    Når robot 1 varsler powerdown
    Og kortene deles ut
    Så ble robot 1 spurt om powerdown
    Og ble robot 2 spurt om powerdown
    Og er robotene slik:
      | robot | strøm | hånd |
      | 1     | på    | 9    |
      | 2     | på    | 9    |
    Når runden spilles ferdig
    Og neste runde starter
    Så er robotene slik:
      | robot | strøm | hånd |
      | 1     | av    | 0    |
      | 2     | på    | 9    |
    Og ble robot 1 ikke spurt om powerdown
    Og ble robot 2 spurt om powerdown

  @NO-13
  Scenariomal: <skade> i skade forsvinner først når runden med powerdown starter
    Gitt denne roboten:
      | robot | rute | skade   |
      | 1     | b4   | <skade> |
    Når robot 1 varsler powerdown
    Og runden spilles ferdig
    Så er roboten slik:
      | skade   | strøm |
      | <skade> | på    |
    Når neste runde starter
    Så er roboten slik:
      | skade | strøm | låst |
      | 0     | av    | 0    |

    Eksempler:
      | skade |
      | 1     |
      | 9     |

  @NO-13 @NO-16
  Scenario: Den som fortsetter i powerdown, blir kvitt den nye skaden
    Gitt denne roboten:
      | robot | rute | strøm |
      | 1     | b2   | av    |
    Når runden spilles ferdig
    Så er roboten slik:
      | skade |
      | 5     |
    Når robot 1 velger å fortsette i powerdown
    Og neste runde starter
    Så ble robot 1 spurt om å fortsette i powerdown
    Og ble robot 1 ikke spurt om powerdown
    Og er roboten slik:
      | strøm | skade | hånd |
      | av    | 0     | 0    |

  @NO-12 @NO-16
  Scenario: Den som våkner, beholder den nye skaden og kan varsle på nytt
    Gitt disse robotene:
      | robot | rute | strøm |
      | 1     | b2   | av    |
      | 2     | d4   | på    |
    Når runden spilles ferdig
    Og robot 1 velger å våkne
    Og neste runde starter
    Så ble robot 1 spurt om å fortsette i powerdown
    Og ble robot 2 ikke spurt om å fortsette i powerdown
    Og ble robot 1 spurt om powerdown
    Og er robotene slik:
      | robot | strøm | skade | hånd |
      | 1     | på    | 5     | 4    |
