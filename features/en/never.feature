Feature: What must never be

  Scenario Outline: Random games of <board> do nothing that must never be
    Given the board "<board>"
    And the rules "never"
    When <games> games of "<players>" are played

    Examples:
      | board         | games | players                     |
      | first-lap     | 40    | random,random,random,random |
      | foundry-run   | 20    | random,random,random,random |
      | four-in-a-row | 40    | random,random               |
      | othello       | 20    | random,random               |
      | chess         | 10    | random,random               |
      | draughts      | 20    | random,random               |
      | breakthrough  | 20    | random,random               |
      | go            | 10    | random,random               |
      | hex           | 10    | random,random               |
      | kalah         | 40    | random,random               |
      | morris        | 20    | random,random               |
      | ur            | 20    | random,random               |
      | sortie        | 20    | random,random               |
      | hearts        | 20    | random,random,random,random |
      | kuhn          | 40    | random,random               |
      | goofspiel     | 20    | random,random               |
      | liars-dice    | 40    | random,random               |
      | pig           | 20    | random,random               |
