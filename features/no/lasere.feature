# language: no
Egenskap: Lasere

  Bakgrunn:
    Gitt brettet:
      """
      game: roborally
      size: 5x4
      walls: [c2 east]
      lasers:
        - {at: a2, fires: east}
      """

  @NO-8
  Scenariomal: En robot <hvor> får <skade> i skade
    Gitt denne roboten:
      | robot | rute   |
      | 1     | <rute> |
    Når 1 fase spilles
    Så er roboten slik:
      | skade   |
      | <skade> |

    Eksempler:
      | hvor                  | rute | skade |
      | på laserens egen rute | a2   | 1     |
      | rett foran veggen     | c2   | 1     |
      | bak veggen            | d2   | 0     |
      | ved siden av strålen  | b1   | 0     |

  @NO-8
  Scenario: Den første roboten i strålen skjermer den neste
    Gitt disse robotene:
      | robot | rute |
      | 1     | c2   |
      | 2     | b2   |
    Når 1 fase spilles
    Så er robotene slik:
      | robot | skade |
      | 1     | 0     |
      | 2     | 1     |

  @NO-8
  Scenario: En robot skyter rett fram og treffer bare den nærmeste
    Gitt disse robotene:
      | robot | rute | retning |
      | 1     | b4   | øst     |
      | 2     | d4   | sør     |
      | 3     | e4   | sør     |
      | 4     | a4   | sør     |
    Når 1 fase spilles
    Så er robotene slik:
      | robot | skade |
      | 1     | 0     |
      | 2     | 1     |
      | 3     | 0     |
      | 4     | 0     |

  @NO-8
  Scenario: En vegg stopper også strålen fra en robot
    Gitt disse robotene:
      | robot | rute | retning |
      | 1     | e2   | vest    |
      | 2     | c2   | øst     |
    Når 1 fase spilles
    Så er robotene slik:
      | robot | skade |
      | 1     | 0     |
      | 2     | 1     |
    Og har regelen "a running robot hits the first robot ahead" ikke slått til
