# language: no
Egenskap: Kort, hender og programmer

  Bakgrunn:
    Gitt brettet:
      """
      game: roborally
      size: 8x8
      flags: [h1]
      docks: [a8, b8, c8, d8, e8, f8, g8, h8]
      """

  @NO-1
  Scenario: Hånden tar imot kort, holder på dem og gir dem fra seg
    Når et spill starter med 1 robot
    Så er roboten slik:
      | robot | hånd |
      | 1     | 0    |
    Når kortene deles ut
    Så er roboten slik:
      | robot | hånd |
      | 1     | 9    |
    Gitt at robot 1 har kortene "fram1 490, venstre 70, høyre 80, rygg 430, fram2 700, venstre 90"
    Når robot 1 programmerer "fram1 490, venstre 70, høyre 80, rygg 430, venstre 90"
    Så er roboten slik:
      | robot | hånd      |
      | 1     | fram2 700 |
    Og har spillet 84 ulike kort

  @NO-2
  Scenariomal: Kortene av typen <handling> har sine egne prioriteter
    Når et spill starter med 1 robot
    Så har kortet med prioritet <lavest> handlingen "<handling>"
    Og har kortet med prioritet <høyest> handlingen "<handling>"
    Og har kortstokken <antall> kort av typen "<handling>"

    Eksempler:
      | handling     | lavest | høyest | antall |
      | helomvending | 10     | 60     | 6      |
      | venstre      | 70     | 410    | 18     |
      | høyre        | 80     | 420    | 18     |
      | rygg         | 430    | 480    | 6      |
      | fram1        | 490    | 660    | 18     |
      | fram2        | 670    | 780    | 12     |
      | fram3        | 790    | 840    | 6      |

  @NO-2
  Scenariomal: Roboten utfører handlingen <kort>
    Gitt denne roboten:
      | robot | rute | retning | program |
      | 1     | d4   | øst     | <kort>  |
    Når 1 fase spilles
    Så er roboten slik:
      | robot | rute   | retning   |
      | 1     | <rute> | <retning> |

    Eksempler:
      | kort         | rute | retning |
      | fram1        | e4   | øst     |
      | fram2        | f4   | øst     |
      | fram3        | g4   | øst     |
      | rygg         | c4   | øst     |
      | venstre      | d4   | nord    |
      | høyre        | d4   | sør     |
      | helomvending | d4   | vest    |

  @NO-3
  Scenario: Programmet kan leses tilbake i den rekkefølgen det ble lagt
    Gitt at et spill starter med 1 robot
    Og kortene deles ut
    Og robot 1 har kortene "venstre 70, høyre 80, rygg 430, fram1 490, fram2 700, fram3 840"
    Når robot 1 programmerer "fram2 700, høyre 80, fram3 840, rygg 430, venstre 70"
    Så er roboten slik:
      | robot | program                                              |
      | 1     | fram2 700, høyre 80, fram3 840, rygg 430, venstre 70 |
    Når 5 faser spilles
    Så er roboten slik:
      | robot | rute | retning |
      | 1     | c6   | nord    |

  @NO-3
  Scenariomal: Et program <feil> avvises
    Gitt at et spill starter med 1 robot
    Og kortene deles ut
    Og robot 1 har kortene "venstre 70, høyre 80, rygg 430, fram1 490, fram2 700, fram3 840"
    Så avvises programmet "<program>" for robot 1
    Og er roboten slik:
      | robot | hånd | program       |
      | 1     | 6    | -, -, -, -, - |

    Eksempler:
      | feil                       | program                                                         |
      | med fire kort              | venstre 70, høyre 80, rygg 430, fram1 490                       |
      | med seks kort              | venstre 70, høyre 80, rygg 430, fram1 490, fram2 700, fram3 840 |
      | med samme kort to ganger   | venstre 70, venstre 70, rygg 430, fram1 490, fram2 700          |
      | med et kort utenfor hånden | venstre 90, høyre 80, rygg 430, fram1 490, fram2 700            |

  @NO-6
  Scenario: Kort sorteres etter prioritet, og kan hentes fra hånden og gis til programmet
    Gitt at et spill starter med 1 robot
    Og kortene deles ut
    Og robot 1 har kortene "fram3 840, venstre 70, fram1 490, helomvending 10, høyre 420, rygg 430"
    Så er den sorterte hånden til robot 1 "helomvending 10, venstre 70, høyre 420, rygg 430, fram1 490, fram3 840"
    Når robot 1 programmerer "fram3 840, venstre 70, fram1 490, høyre 420, rygg 430"
    Så er den sorterte hånden til robot 1 "helomvending 10"

  @NO-6
  Scenario: Kortene i en fase kjøres fra høyeste til laveste prioritet
    Gitt disse robotene:
      | robot | rute | program    |
      | 1     | a5   | venstre 70 |
      | 2     | c5   | fram3 790  |
      | 3     | e5   | rygg 480   |
      | 4     | g5   | fram1 490  |
    Når 1 fase spilles
    Så ble kortene spilt i rekkefølgen "fram3 790, fram1 490, rygg 480, venstre 70"

  @NO-6
  Scenariomal: Den som kommer først til en rute, blir dyttet ut av den
    Gitt disse robotene:
      | robot | rute | retning | program        |
      | 1     | b3   | øst     | fram1 <første> |
      | 2     | c4   | nord    | fram1 <andre>  |
    Når 1 fase spilles
    Så er robotene slik:
      | robot | rute     |
      | 1     | <rute 1> |
      | 2     | <rute 2> |

    Eksempler:
      | første | andre | rute 1 | rute 2 |
      | 660    | 490   | c2     | c3     |
      | 490    | 660   | c3     | d3     |

  @NO-11
  Scenariomal: Kortene til <roboter> roboter tas fra spillets kortstokk
    Når et spill starter med <roboter> roboter
    Så har kortstokken 84 kort
    Når kortene deles ut
    Så har kortstokken <igjen> kort
    Og har spillet 84 ulike kort

    Eksempler:
      | roboter | igjen |
      | 2       | 66    |
      | 8       | 12    |

  @NO-11
  Scenariomal: En robot med <skade> i skade får <kort> kort
    Gitt denne roboten:
      | robot | rute | skade   |
      | 1     | d4   | <skade> |
    Når kortene deles ut
    Så er roboten slik:
      | robot | hånd   |
      | 1     | <kort> |

    Eksempler:
      | skade | kort |
      | 0     | 9    |
      | 1     | 8    |
      | 4     | 5    |
      | 8     | 1    |
      | 9     | 0    |

  @NO-15
  Scenario: Både spilte og ubrukte kort går tilbake til kortstokken
    Gitt at et spill starter med 2 roboter
    Og kortene deles ut
    Og robot 1 har kortene "venstre 70, venstre 90, høyre 80, høyre 100, fram1 490, fram3 840"
    Når robot 1 programmerer "venstre 70, høyre 80, venstre 90, høyre 100, fram1 490"
    Og 5 faser spilles
    Så ligger "venstre 70, fram3 840" ikke i kortstokken
    Når runden spilles ferdig
    Så ligger "venstre 70, fram3 840" i kortstokken
    Og har kortstokken 84 kort
    Og er robotene slik:
      | robot | hånd | program       |
      | 1     | 0    | -, -, -, -, - |
      | 2     | 0    | -, -, -, -, - |

  @NO-18
  Scenariomal: Med <skade> i skade låses <låst> registre
    Gitt denne roboten:
      | robot | rute | skade   | program                                              |
      | 1     | d4   | <skade> | høyre 80, høyre 100, høyre 120, høyre 140, høyre 160 |
    Når runden spilles ferdig
    Så er roboten slik:
      | robot | låst   | program   |
      | 1     | <låst> | <program> |
    Og har kortstokken <kortstokk> kort

    Eksempler:
      | skade | låst | program                                              | kortstokk |
      | 4     | 0    | -, -, -, -, -                                        | 84        |
      | 5     | 1    | -, -, -, -, høyre 160                                | 83        |
      | 6     | 2    | -, -, -, høyre 140, høyre 160                        | 82        |
      | 7     | 3    | -, -, høyre 120, høyre 140, høyre 160                | 81        |
      | 8     | 4    | -, høyre 100, høyre 120, høyre 140, høyre 160        | 80        |
      | 9     | 5    | høyre 80, høyre 100, høyre 120, høyre 140, høyre 160 | 79        |

  @NO-15 @NO-18
  Scenario: Et låst kort blir ikke samlet inn og kan ikke byttes ut
    Gitt denne roboten:
      | robot | rute | skade | program                                              |
      | 1     | d4   | 5     | høyre 80, høyre 100, høyre 120, høyre 140, fram1 490 |
    Når runden spilles ferdig
    Så ligger "fram1 490" ikke i kortstokken
    Og ligger "høyre 80, høyre 140" i kortstokken
    Når neste runde starter
    Og robot 1 har kortene "venstre 70, venstre 90, venstre 110, venstre 130, rygg 430"
    Så avvises programmet "venstre 70, venstre 90, venstre 110, venstre 130, rygg 430" for robot 1
    Når robot 1 programmerer "venstre 70, venstre 90, venstre 110, venstre 130"
    Så er roboten slik:
      | robot | program                                                     |
      | 1     | venstre 70, venstre 90, venstre 110, venstre 130, fram1 490 |
