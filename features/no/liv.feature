# language: no
Egenskap: Liv og gjenoppliving

  Bakgrunn:
    Gitt brettet:
      """
      game: roborally
      grid: |
        . . O .
        . . . .
        . . . .
      lasers:
        - {at: a3, fires: east}
      """

  @NO-17
  Scenariomal: En robot som <uhell>, mister et liv og kommer tilbake på arkivet
    Gitt denne roboten:
      | robot | rute   | retning   | skade   | arkiv | program |
      | 1     | <rute> | <retning> | <skade> | d2    | <kort>  |
    Når 1 fase spilles
    Så er roboten slik:
      | rute    | liv |
      | ødelagt | 2   |
    Når robot 1 velger å komme tilbake på d2 vendt mot vest
    Og runden spilles ferdig
    Så er roboten slik:
      | rute | retning | skade | liv |
      | d2   | vest    | 2     | 2   |

    Eksempler:
      | uhell                | rute | retning | skade | kort  |
      | faller i et hull     | b1   | øst     | 0     | fram1 |
      | kjører ut av brettet | b1   | nord    | 0     | fram1 |
      | får sin tiende skade | b2   | sør     | 9     | fram1 |

  @NO-17
  Scenario: Uten flere liv har spilleren tapt
    Gitt disse robotene:
      | robot | rute | retning | liv | program |
      | 1     | b1   | øst     | 1   | fram1   |
      | 2     | a2   | vest    | 1   |         |
    Når runden spilles ferdig
    Så har robot 1 tapt
    Og er robotene slik:
      | robot | rute | liv |
      | 1     | ute  | 0   |
      | 2     | a2   | 1   |
    Og pågår spillet
