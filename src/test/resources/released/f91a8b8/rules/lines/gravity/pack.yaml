description: A mark must rest on the bottom row or on a filled square.
