# The code comes first, so that a creature named like a code cannot be taken for it.
creature-message =
    { $code }
    Meet { $name }, my creature in Grows. Paste this message into the game to release it in your world.
