game: morris
name: Nine Men's Morris
description: Three men in a line make a mill, which takes a man. Two men lose.
size: 7x7
