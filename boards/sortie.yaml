game: sortie
name: Sortie
description: Three runners each, who move as the cards allow.
