# The steps in Norwegian, where a register is played as a "fase".
code: "no"
sections:
  Brettet og reglene, i valgfri rekkefølge:
    - step: board
      say: ['brettet {string}']
      example: Gitt brettet "first-steps"
      note: Et brett som følger med, eller en sti fra feature-filen.
    - step: board-text
      say: ['brettet(:)']
      example: |
        Gitt brettet:
          """
          game: roborally
          size: 4x4
          """
    - step: rules
      say: ['reglene {string}']
      example: Gitt reglene "oil"
      note: Navnet på en regelpakke, eller en sti til en .drl-fil eller en mappe.
    - step: without
      say: ['(at )regelen {string} er slått av']
      example: Gitt at regelen "a gear turns its robot" er slått av
    - step: setting
      say: ['(at )innstillingen {string} er {string}']
      example: Gitt at innstillingen "lives" er "1"
    - step: seed
      say: ['frøet {long}']
      example: Gitt frøet 7
      note: Avgjør hvordan kortene stokkes. Det er 1 om ikke annet er sagt.
  Spill med brikker:
    - step: moves
      say: ['trekkene/trekket {string} spilles']
      example: Når trekkene "a1 b2 c3" spilles
    - step: player-answers
      say: ['{word} besvarer {string} med {string}']
      example: Når X besvarer "swap" med "yes"
    - step: move-refused
      say: ['avvises trekket {string}']
      example: Så avvises trekket "a1"
    - step: move-refused-because
      say: ['avvises trekket {string} fordi {string}']
      example: Så avvises trekket "a1" fordi "it is taken"
    - step: legal-moves
      say: ['er de lovlige trekkene {string}']
      example: Så er de lovlige trekkene "a3 b3 c3"
    - step: turn
      say: ['er det {word} sin tur']
      example: Så er det X sin tur
    - step: mark-count
      say: ['har {word} {int} brikke(r)']
      example: Så har X 4 brikker
    - step: board-shows
      say: ['viser brettet(:)']
      example: |
        Så viser brettet:
          """
          X . .
          . O .
          . . X
          """
  Sette ut roboter:
    - step: robots
      say: ['disse robotene(:)', 'denne roboten(:)']
      example: |
        Gitt disse robotene:
          | robot | rute | retning | skade | program               |
          | 1     | a2   | øst     | 2     | fram2 700, -, venstre |
      note: Spillet står foran fase 1. Også liv, flagg, arkiv, strøm, låst og hånd.
    - step: start
      say: ['(at )et spill starter med {int} robot(er)']
      example: Når et spill starter med 4 roboter
      note: Fra startfeltene. Spillet står foran det første spørsmålet om powerdown.
    - step: holds
      say: ['(at )robot {int} har kortene/kortet {string}']
      example: Gitt at robot 1 har kortene "fram1 490, venstre 70, høyre, rygg, helomvending"
      note: Bytter ut hånden. Et kort uten prioritet får en ledig.
  Spille:
    - step: deal
      say: ['kortene deles ut']
      example: Når kortene deles ut
    - step: registers
      say: ['{int} fase(r) spilles']
      example: Når 5 faser spilles
    - step: phase
      say: ['det spilles til og med trinnet {string}']
      example: Når det spilles til og med trinnet "belts"
      note: Stopper straks det trinnet er kjørt, også midt i en fase.
    - step: finish-round
      say: ['runden spilles ferdig']
      example: Når runden spilles ferdig
      note: Fasene som gjenstår, så reparasjon, låsing, innsamling og gjenoppliving.
    - step: next-round
      say: ['neste runde starter']
      example: Når neste runde starter
      note: Powerdown og utdeling. Ulåste registre står tomme til de programmeres.
  Valg; et valg som ingen steg tar, får standardsvaret:
    - step: programs
      say: ['robot {int} programmerer {string}']
      example: Når robot 1 programmerer "fram1 490, venstre 70, høyre, rygg, helomvending"
      note: Fra hånden, ett kort for hvert ulåste register.
    - step: announce
      say: ['robot {int} varsler/annonserer powerdown']
      example: Når robot 1 varsler powerdown
      note: Roboten slår seg av når neste runde starter.
    - step: will-announce
      say: ['robot {int} vil varsle powerdown når den blir spurt']
      example: Når robot 1 vil varsle powerdown når den blir spurt
    - step: stay-down
      say: ['robot {int} velger å fortsette i powerdown']
      example: Når robot 1 velger å fortsette i powerdown
      note: Sies før neste runde starter.
    - step: wake
      say: ['robot {int} velger å våkne']
      example: Når robot 1 velger å våkne
    - step: return
      say: ['robot {int} velger å komme tilbake på {word} vendt mot {word}']
      example: Når robot 1 velger å komme tilbake på c3 vendt mot øst
      note: Sies før runden spilles ferdig.
    - step: return-down
      say: ['robot {int} velger å komme tilbake i powerdown']
      example: Når robot 1 velger å komme tilbake i powerdown
    - step: robot-answers
      say: ['robot {int} besvarer {string} med {string}']
      example: Når robot 1 besvarer "boost" med "yes"
      note: For et spørsmål fra en regelpakke, nå eller når det kommer.
  Sjekke roboter:
    - step: robots-are
      say: ['er robotene/roboten slik(:)', 'er robotene/roboten(:)']
      example: |
        Så er robotene slik:
          | robot | rute    | retning | liv |
          | 1     | c2      | nord    | 3   |
          | 2     | ødelagt |         | 2   |
      note: Valgfrie kolonner og rader. En tom celle sjekkes ikke; rute kan være ødelagt eller ute.
    - step: moment
      say: ['er det runde {int}, fase {int}']
      example: Så er det runde 2, fase 1
      note: Fasen som står for tur.
    - step: flag-at
      say: ['står flagg {int} på {word}']
      example: Så står flagg 1 på c3
    - step: asked-power-down
      say: ['ble robot {int} spurt om powerdown']
      example: Så ble robot 1 spurt om powerdown
      note: Dette steget og de neste gjelder runden som startet sist.
    - step: not-asked-power-down
      say: ['ble robot {int} ikke spurt om powerdown']
      example: Så ble robot 1 ikke spurt om powerdown
    - step: asked-stay-down
      say: ['ble robot {int} spurt om å fortsette i powerdown']
      example: Så ble robot 1 spurt om å fortsette i powerdown
    - step: not-asked-stay-down
      say: ['ble robot {int} ikke spurt om å fortsette i powerdown']
      example: Så ble robot 1 ikke spurt om å fortsette i powerdown
    - step: asked
      say: ['ble robot {int} spurt om {string}']
      example: Så ble robot 1 spurt om "program"
    - step: not-asked
      say: ['ble robot {int} ikke spurt om {string}']
      example: Så ble robot 1 ikke spurt om "return-down"
    - step: offered-return
      say: ['kunne robot {int} komme tilbake på {word} vendt mot {word}']
      example: Så kunne robot 1 komme tilbake på b2 vendt mot vest
    - step: not-offered-return
      say: ['kunne robot {int} ikke komme tilbake på {word} vendt mot {word}']
      example: Så kunne robot 1 ikke komme tilbake på b2 vendt mot øst
  Sjekke kort:
    - step: program-refused
      say: ['avvises programmet {string} for robot {int}']
      example: Så avvises programmet "fram3, fram3" for robot 1
    - step: sorted-hand
      say: ['er den sorterte hånden til robot {int} {string}']
      example: Så er den sorterte hånden til robot 1 "venstre 70, fram1 490"
    - step: card-order
      say: ['ble kortene spilt i rekkefølgen {string}']
      example: Så ble kortene spilt i rekkefølgen "fram1 490, venstre 70"
      note: I fasen som ble spilt sist.
    - step: card-priority
      say: ['har kortet med prioritet {int} handlingen {string}']
      example: Så har kortet med prioritet 700 handlingen "fram2"
    - step: deck-size
      say: ['har kortstokken {int} kort']
      example: Så har kortstokken 75 kort
    - step: deck-count
      say: ['har kortstokken {int} kort av typen {string}']
      example: Så har kortstokken 18 kort av typen "venstre"
    - step: in-deck
      say: ['ligger {string} i kortstokken']
      example: Så ligger "venstre 70, rygg" i kortstokken
    - step: not-in-deck
      say: ['ligger {string} ikke i kortstokken']
      example: Så ligger "fram1 490" ikke i kortstokken
    - step: cards-in-game
      say: ['har spillet {int} ulike kort']
      example: Så har spillet 84 ulike kort
      note: I kortstokken, på hendene og i registrene til sammen.
  Resultater og regler:
    - step: won
      say: ['har {word} vunnet']
      example: Så har X vunnet
    - step: robot-won
      say: ['har robot {int} vunnet']
      example: Så har robot 2 vunnet
    - step: lost
      say: ['har robot {int} tapt']
      example: Så har robot 2 tapt
      note: Den har ingen liv igjen.
    - step: draw
      say: ['er spillet uavgjort']
      example: Så er spillet uavgjort
    - step: running
      say: ['pågår spillet']
      example: Så pågår spillet
    - step: unfinished
      say: ['er spillet avbrutt']
      example: Så er spillet avbrutt
    - step: fired
      say: ['har regelen {string} slått til']
      example: Så har regelen "a gear turns its robot" slått til
    - step: not-fired
      say: ['har regelen {string} ikke slått til']
      example: Så har regelen "a wall stops a robot" ikke slått til
    - step: setting-refused
      say: ['kan innstillingen {string} ikke være {string}']
      example: Så kan innstillingen "hand" ikke være "11"
words:
  at: [rute, posisjon]
  facing: [retning]
  damage: [skade]
  lives: [liv]
  flags: [flagg]
  archive: [arkiv, backup]
  power: [strøm]
  locked: [låst, låste]
  hand: [hånd]
  north: [nord]
  east: [øst, ø, aust]
  south: [sør, syd]
  west: [vest, v]
  destroyed: [ødelagt]
  out: [ute]
  "on": [på]
  down: [av, powerdown]
  move1: [fram1, frem1]
  move2: [fram2, frem2]
  move3: [fram3, frem3]
  back: [rygg, bakover]
  left: [venstre]
  right: [høyre]
  u-turn: [helomvending, u-sving]
