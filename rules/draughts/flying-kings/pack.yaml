description: A king slides any distance, and lands anywhere beyond the piece that it jumps.
