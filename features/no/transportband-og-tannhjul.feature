# language: no
Egenskap: Transportbånd og tannhjul

  @NO-5
  Scenariomal: Båndet <bånd> flytter roboten sin vei, uten å snu den
    Gitt brettet:
      """
      game: roborally
      grid: |
        . . .
        . <bånd> .
        . . .
      """
    Og denne roboten:
      | robot | rute | retning |
      | 1     | b2   | øst     |
    Når 1 fase spilles
    Så er roboten slik:
      | rute   | retning |
      | <rute> | øst     |

    Eksempler:
      | bånd | rute |
      | ^    | b1   |
      | >    | c2   |
      | v    | b3   |
      | <    | a2   |
      | >>   | c2   |

  @NO-5
  Scenario: Et ekspressbånd flytter to ruter i hver fase
    Gitt brettet:
      """
      game: roborally
      grid: |
        >> >> >> .
      """
    Og denne roboten:
      | robot | rute |
      | 1     | a1   |
    Når 1 fase spilles
    Så er roboten slik:
      | rute |
      | c1   |

  @NO-5
  Scenariomal: En robot som fraktes inn på <neste>, ender vendt mot <retning>
    Gitt brettet:
      """
      game: roborally
      grid: |
        . . .
        > <neste> .
        . . .
      """
    Og denne roboten:
      | robot | rute | retning |
      | 1     | a2   | nord    |
    Når 1 fase spilles
    Så er roboten slik:
      | rute | retning   |
      | b2   | <retning> |

    Eksempler:
      | neste | retning |
      | v     | øst     |
      | ^     | vest    |
      | >     | nord    |
      | <     | nord    |

  @NO-5
  Scenario: En robot som kjører inn i en sving selv, blir ikke snudd
    Gitt brettet:
      """
      game: roborally
      grid: |
        > v
        . .
      """
    Og denne roboten:
      | robot | rute | retning | program |
      | 1     | a1   | øst     | fram1   |
    Når 1 fase spilles
    Så er roboten slik:
      | rute | retning |
      | b2   | øst     |

  @NO-7
  Scenariomal: Tannhjulet <hjul> vrir roboten fra <før> til <etter>
    Gitt brettet:
      """
      game: roborally
      grid: |
        <hjul> .
      """
    Og denne roboten:
      | robot | rute | retning |
      | 1     | a1   | <før>   |
    Når 1 fase spilles
    Så er roboten slik:
      | rute | retning |
      | a1   | <etter> |

    Eksempler:
      | hjul | før  | etter |
      | cw   | nord | øst   |
      | cw   | vest | nord  |
      | ccw  | nord | vest  |
      | ccw  | sør  | øst   |

  @NO-7
  Scenario: Et tannhjul vrir ikke en robot som bare kjører over det
    Gitt brettet:
      """
      game: roborally
      grid: |
        . cw .
      """
    Og denne roboten:
      | robot | rute | retning | program |
      | 1     | a1   | øst     | fram2   |
    Når 1 fase spilles
    Så er roboten slik:
      | rute | retning |
      | c1   | øst     |
