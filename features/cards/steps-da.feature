# language: da
Egenskab: Kort i bunker

  Scenarie: Hver spiller ser kun sit eget kort
    Givet brættet "kuhn"
    Og der er 2 spillere
    Og disse kort:
      | bunke | spiller | kort |
      | hand  | North   | K    |
      | hand  | South   | J    |
    Så ligger kortene sådan:
      | bunke | kort |
      | deck  | Q    |
    Og ser North kortet "K"
    Og ser South ikke kortet "K"
