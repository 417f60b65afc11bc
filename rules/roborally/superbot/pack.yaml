description: One robot is SuperBot, and alone counts flags. Whoever destroys it takes over.
