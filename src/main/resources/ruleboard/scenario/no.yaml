# What `ruleboard steps` lists in Norwegian. A step is named by its annotated method.
code: "no"
sections:
  Brettet og reglene, i valgfri rekkefølge:
    - step: board
      example: Gitt brettet "first-steps"
      note: Et brett som følger med, eller en sti fra feature-filen.
    - step: boardText
      example: |
        Gitt brettet:
          """
          game: roborally
          size: 4x4
          """
    - step: rules
      example: Gitt reglene "oil"
      note: Navnet på en regelpakke, eller en sti til en .drl-fil eller en mappe.
    - step: without
      example: Gitt at regelen "a gear turns its robot" er slått av
    - step: setting
      example: Gitt at innstillingen "lives" er "1"
    - step: seed
      example: Gitt frøet 7
      note: Avgjør hvordan kortene stokkes. Det er 1 om ikke annet er sagt.
  Spill med brikker:
    - step: moves
      example: Når trekkene "a1 b2 c3" spilles
    - step: playerAnswers
      example: Når X besvarer "swap" med "yes"
    - step: moveRefused
      example: Så avvises trekket "a1"
    - step: moveRefusedBecause
      example: Så avvises trekket "a1" fordi "it is taken"
    - step: legalMoves
      example: Så er de lovlige trekkene "a3 b3 c3"
    - step: moveCount
      example: Så er antall lovlige trekk 7
    - step: turn
      example: Så er det X sin tur
    - step: markCount
      example: Så har X 4 brikker
    - step: boardShows
      example: |
        Så viser brettet:
          """
          X . .
          . O .
          . . X
          """
  Sette ut roboter:
    - step: robots
      example: |
        Gitt disse robotene:
          | robot | rute | retning | skade | program               |
          | 1     | a2   | øst     | 2     | fram2 700, -, venstre |
      note: Spillet står foran fase 1. Også liv, flagg, arkiv, strøm, låst og hånd.
    - step: start
      example: Når et spill starter med 4 roboter
      note: Fra startfeltene. Spillet står foran det første spørsmålet om powerdown.
    - step: holds
      example: Gitt at robot 1 har kortene "fram1 490, venstre 70, høyre, rygg, helomvending"
      note: Bytter ut hånden. Et kort uten prioritet får en ledig.
  Spille:
    - step: deal
      example: Når kortene deles ut
    - step: registers
      example: Når 5 faser spilles
    - step: phase
      example: Når det spilles til og med trinnet "belts"
      note: Stopper straks det trinnet er kjørt, også midt i en fase.
    - step: finishRound
      example: Når runden spilles ferdig
      note: Fasene som gjenstår, så reparasjon, låsing, innsamling og gjenoppliving.
    - step: nextRound
      example: Når neste runde starter
      note: Powerdown og utdeling. Ulåste registre står tomme til de programmeres.
  Valg; et valg som ingen steg tar, får standardsvaret:
    - step: programs
      example: Når robot 1 programmerer "fram1 490, venstre 70, høyre, rygg, helomvending"
      note: Fra hånden, ett kort for hvert ulåste register.
    - step: announce
      example: Når robot 1 varsler powerdown
      note: Roboten slår seg av når neste runde starter.
    - step: willAnnounce
      example: Når robot 1 vil varsle powerdown når den blir spurt
    - step: stayDown
      example: Når robot 1 velger å fortsette i powerdown
      note: Sies før neste runde starter.
    - step: wake
      example: Når robot 1 velger å våkne
    - step: returnAt
      example: Når robot 1 velger å komme tilbake på c3 vendt mot øst
      note: Sies før runden spilles ferdig.
    - step: returnDown
      example: Når robot 1 velger å komme tilbake i powerdown
    - step: robotAnswers
      example: Når robot 1 besvarer "boost" med "yes"
      note: For et spørsmål fra en regelpakke, nå eller når det kommer.
  Sjekke roboter:
    - step: robotsAre
      example: |
        Så er robotene slik:
          | robot | rute    | retning | liv |
          | 1     | c2      | nord    | 3   |
          | 2     | ødelagt |         | 2   |
      note: Valgfrie kolonner og rader. En tom celle sjekkes ikke; rute kan være ødelagt eller ute.
    - step: moment
      example: Så er det runde 2, fase 1
      note: Fasen som står for tur.
    - step: flagAt
      example: Så står flagg 1 på c3
    - step: askedPowerDown
      example: Så ble robot 1 spurt om powerdown
      note: Dette steget og de neste gjelder runden som startet sist.
    - step: notAskedPowerDown
      example: Så ble robot 1 ikke spurt om powerdown
    - step: askedStayDown
      example: Så ble robot 1 spurt om å fortsette i powerdown
    - step: notAskedStayDown
      example: Så ble robot 1 ikke spurt om å fortsette i powerdown
    - step: asked
      example: Så ble robot 1 spurt om "program"
    - step: notAsked
      example: Så ble robot 1 ikke spurt om "return-down"
    - step: offeredReturn
      example: Så kunne robot 1 komme tilbake på b2 vendt mot vest
    - step: notOfferedReturn
      example: Så kunne robot 1 ikke komme tilbake på b2 vendt mot øst
  Sjekke kort:
    - step: programRefused
      example: Så avvises programmet "fram3, fram3" for robot 1
    - step: sortedHand
      example: Så er den sorterte hånden til robot 1 "venstre 70, fram1 490"
    - step: cardOrder
      example: Så ble kortene spilt i rekkefølgen "fram1 490, venstre 70"
      note: I fasen som ble spilt sist.
    - step: cardPriority
      example: Så har kortet med prioritet 700 handlingen "fram2"
    - step: optionCount
      example: Så har robot 1 2 opsjoner
    - step: makesFor
      example: Så sikter robot 1 mot "c3"
    - step: deckSize
      example: Så har kortstokken 75 kort
    - step: deckCount
      example: Så har kortstokken 18 kort av typen "venstre"
    - step: inDeck
      example: Så ligger "venstre 70, rygg" i kortstokken
    - step: notInDeck
      example: Så ligger "fram1 490" ikke i kortstokken
    - step: cardsInGame
      example: Så har spillet 84 ulike kort
      note: I kortstokken, på hendene og i registrene til sammen.
  Resultater og regler:
    - step: won
      example: Så har X vunnet
    - step: robotWon
      example: Så har robot 2 vunnet
    - step: lost
      example: Så har robot 2 tapt
      note: Den har ingen liv igjen.
    - step: draw
      example: Så er spillet uavgjort
    - step: running
      example: Så pågår spillet
    - step: unfinished
      example: Så er spillet avbrutt
    - step: doubts
      example: Så advarer reglene designeren "no line of 20 fits on this board"
    - step: remarks
      example: 'Så bemerker reglene "White: in check"'
    - step: fired
      example: Så har regelen "a gear turns its robot" slått til
    - step: notFired
      example: Så har regelen "a wall stops a robot" ikke slått til
    - step: settingRefused
      example: Så kan innstillingen "hand" ikke være "11"
  Mange partier:
    - step: manyGames
      example: Når 500 partier spilles av "bot,bot,bot,bot"
    - step: allFinished
      example: Så er ingen partier avbrutt
    - step: medianLength
      example: Så er medianlengden mellom 8 og 10
    - step: mostWins
      example: Så vinner ingen spiller mer enn 30 % av partiene
    - step: mostDraws
      example: Så ender høyst 10 % av partiene uavgjort
    - step: even
      example: Så er spillet jevnt innenfor 5 prosentpoeng
  Fakta som reglene deklarerer:
    - step: addFacts
      example: |
        Gitt disse "Shield"-faktaene:
          | robot | strength |
          | 1     | 2        |
      note: Legges til når spillet er satt opp. Én kolonne for hvert felt som betyr noe.
    - step: setFacts
      example: |
        Gitt bare disse "Shield"-faktaene:
          | robot | strength |
          | 1     | 2        |
      note: Det samme, i stedet for dem reglene har laget.
    - step: factsAre
      example: |
        Så er "Shield"-faktaene:
          | robot | strength |
          | 1     | 1        |
      note: Alle av typen, i vilkårlig rekkefølge og med valgfrie kolonner.
    - step: noFacts
      example: Så finnes det ingen "Shield"-fakta
  Brikker, terninger og poeng:
    - step: nextRolls
      example: Gitt de neste kastene er "2 0 4"
    - step: placeHolds
      example: Så står e4 med "White pawn"
    - step: pieceCount
      example: Så har White 9 brikker på brettet
    - step: counter
      example: Så er telleren "hand of White" 8
    - step: rating
      example: Så er trekket "e5" vurdert til 8
    - step: standsBest
      example: Så står White best
    - step: score
      example: Så har White poengsummen 7,5
  Kort i bunker:
    - step: playerCount
      example: Gitt det er 3 spillere
    - step: stackCards
      example: |
        Gitt disse kortene:
          | bunke | spiller | kort     |
          | hand  | North   | 2C 5D QS |
    - step: cardsAre
      example: |
        Så er kortene:
          | bunke | spiller | kort     |
          | hand  | North   | 2C 5D QS |
    - step: canSee
      example: Så kan North se kortet "QS"
    - step: cannotSee
      example: Så kan South ikke se kortet "QS"
words:
  pile: [bunke]
  player: [spiller]
  cards: [kort]
  options: [opsjoner]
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
