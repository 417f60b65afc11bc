# language: no
Egenskap: Flagg og reparasjon

  Bakgrunn:
    Gitt brettet:
      """
      game: roborally
      grid: |
        . . . . .
        R U . . .
      flags: [b1, d1]
      """

  @NO-9
  Scenariomal: Et flagg <utfall>
    Gitt denne roboten:
      | robot | rute | retning | flagg | program |
      | 1     | a1   | øst     | <før> | <kort>  |
    Når 1 fase spilles
    Så er roboten slik:
      | flagg   | arkiv   |
      | <etter> | <arkiv> |
    Og pågår spillet

    Eksempler:
      | utfall                               | før | kort  | etter | arkiv |
      | telles når fasen ender på det        | 0   | fram1 | 1     | b1    |
      | telles ikke når roboten kjører forbi | 0   | fram2 | 0     | a1    |
      | telles ikke før det forrige er tatt  | 0   | fram3 | 0     | d1    |
      | telles ikke to ganger                | 1   | fram1 | 1     | b1    |

  @NO-9
  Scenario: En robot som dyttes av flagget før fasen er over, får det ikke
    Gitt disse robotene:
      | robot | rute | retning | program   |
      | 1     | a1   | øst     | fram1 660 |
      | 2     | c1   | vest    | fram1 490 |
    Når 1 fase spilles
    Så er robotene slik:
      | robot | rute | flagg |
      | 1     | a1   | 0     |
      | 2     | b1   | 1     |

  @NO-9
  Scenario: Den som tar alle flaggene i rekkefølge, vinner
    Gitt disse robotene:
      | robot | rute | retning | program      |
      | 1     | e2   | sør     |              |
      | 2     | a1   | øst     | fram1, fram2 |
    Når 1 fase spilles
    Så pågår spillet
    Når 1 fase spilles
    Så har robot 2 vunnet

  @NO-14
  Scenariomal: På <felt> går skaden fra <før> til <etter> når runden er over
    Gitt denne roboten:
      | robot | rute   | skade |
      | 1     | <rute> | <før> |
    Når 5 faser spilles
    Så er roboten slik:
      | skade |
      | <før> |
    Når runden spilles ferdig
    Så er roboten slik:
      | skade   |
      | <etter> |

    Eksempler:
      | felt                   | rute | før | etter |
      | en skiftenøkkel        | a2   | 3   | 2     |
      | skiftenøkkel og hammer | b2   | 3   | 2     |
      | det neste flagget      | b1   | 3   | 2     |
      | et senere flagg        | d1   | 1   | 0     |
      | en skiftenøkkel        | a2   | 0   | 0     |
      | vanlig gulv            | c2   | 3   | 3     |
