tray-brush-size = Brush size
tray-nearest-kin = Nearest kin
tool-creature = Creature
tool-creature-hint = Draw to place creatures. Two fingers move the map.
    .mouse = Draw to place creatures. The right button moves the map.
tool-egg = Egg
tool-egg-hint = Draw to lay eggs. Two fingers move the map.
    .mouse = Draw to lay eggs. The right button moves the map.
tool-design = Design
tool-design-hint = Tap to release { $name }, and to make that ground their home. { $ground }.
    .mouse = Click to release { $name }, and to make that ground their home. { $ground }.
tool-amoeba-hint = Tap to seed a colony. Pen it in with boulders for diamonds.
    .mouse = Click to seed a colony. Pen it in with boulders for diamonds.
tool-boulder-hint = Draw a fence. Ring an amoeba tightly, and it turns to diamonds.
tool-fly = Fly
tool-fly-hint = Tap to release one. It blasts amoeba, and a butterfly leaves diamonds.
    .mouse = Click to release one. It blasts amoeba, and a butterfly leaves diamonds.
tool-rock = Ground
tool-rock-hint = Paint the ground. { $help }
tool-warm = Warm
tool-warm-hint = Warm the ground, and so feed whatever stands on it.
tool-chill = Chill
tool-chill-hint = Chill the ground, and drain whatever stands on it. Fur helps.
tool-weaken = Weaken
tool-weaken-hint = Rub a wall until it falls. No tool can close it again.
tool-erase = Erase
tool-erase-hint = Wipe away all but the walls and the ground.

designer-designs-ellipsis = Designs…
designer-new-design = New design
designer-title = Design a creature
designer-keep = Keep
designer-release = Release
designer-upkeep = Needs { $times } times the food of a bare body
designer-with-price = { $value }, needs { $percent }% more food
designer-kept = Kept { $name }
designer-name-taken = Another of your designs has this name.
designer-too-many-designs = You can keep { $limit } designs. Delete one to make room; this one will wait under New design.
designer-lives = { $name }: { $alive }. Tap to release more.
    .mouse = { $name }: { $alive }. Click to release more.
designer-died-out = { $name }: none alive. Try other ground, or other genes.
tool-amoeba = Amoeba
tool-boulder = Boulder

tool-meteor = Meteor
tool-meteor-hint = Tap to strike. It flattens life and walls, and leaves a crater of flint.
    .mouse = Click to strike. It flattens life and walls, and leaves a crater of flint.
tool-fire = Fire
tool-fire-hint = Tap to light it. It runs through long pasture, and spares eggs.
    .mouse = Click to light it. It runs through long pasture, and spares eggs.
tool-plague = Plague
tool-plague-hint = Tap to infect. It spreads through the lineages there, and spares unusual bodies.
    .mouse = Click to infect. It spreads through the lineages there, and spares unusual bodies.
tool-ice-age = Ice age
tool-ice-age-hint = Tap where the glacier starts. The whole world is cold for three days.
    .mouse = Click where the glacier starts. The whole world is cold for three days.

## What a stroke has just done.

tool-creature-done = { $count ->
    [one] Placed a creature.
   *[other] Placed { $count } creatures.
}
tool-egg-done = { $count ->
    [one] Laid an egg.
   *[other] Laid { $count } eggs.
}
tool-amoeba-done = { $count ->
    [one] Seeded a cell of amoeba.
   *[other] Seeded { $count } cells of amoeba.
}
tool-boulder-done = { $count ->
    [one] Dropped a boulder.
   *[other] Dropped { $count } boulders.
}
tool-weaken-done = { $count ->
    [one] Struck a wall once. Eight blows fell one.
   *[other] Struck walls { $count } times. Eight blows fell one.
}
tool-erase-done = { $count ->
    [one] Cleared a cell.
   *[other] Cleared { $count } cells.
}
tool-rock-done = { $count ->
    [one] Changed a cell of ground.
   *[other] Changed { $count } cells of ground.
}
tool-warm-done = Warmed the ground, which feeds whatever stands on it.
tool-chill-done = Chilled the ground, and whatever stood on it.
tool-fly-done = Released a fly.
tool-meteor-done = The meteor left a crater of { $count } cells.
disaster-meteor-under-way = The meteor is falling.
disaster-fire-under-way = The fire is burning.
disaster-plague-under-way = The plague is spreading.
disaster-ice-age-under-way = The ice age has begun.
tool-toll = { $done } { $count ->
    [one] { $count } creature died.
   *[other] { $count } creatures died.
}

share-creature-card = Share its card
share-creature-card-help = A friend can release it in their own world
share-creature-code = Share only its code
creature-code = Creature code
creature-code-help = Paste the code from a friend's creature card, or the whole message.
designer-received = Kept { $name }. Release it with the Design tool, in any Wild world.
designer-no-room-for-code = You can keep { $limit } designs. Delete one, and paste the code again.
colour = Colour
colour-any = Any
colour-name = { $number ->
    [0] Orange
    [1] Sky
    [2] Yellow
    [3] Purple
    [4] Mint
    [5] Pink
    [6] Crimson
    [7] White
    [8] Amber
    [9] Blue
    [10] Green
    [11] Lilac
    [12] Magenta
    [13] Ice
    [14] Brown
   *[15] Lime
}
coat-locked = { $count } stars
coat-help-with-stars = Grazers herd with those of their own coat. Stars unlock more coats, and you have { $count }.
organs-locked = { $count ->
    [one] { $count } organ is still to be found
   *[other] { $count } organs are still to be found
}
organs-locked-help = One unlocks when it evolves in any of your worlds.

dish = Test dish
dish-try = Try it in a dish
dish-try-help = See how it fares, apart from your world
dish-yours = Your design
dish-alive = { $clock }: { $count } alive. { $why }
dish-died-out = It died out after { $time }. { $why }
company-alone = Alone
company-prey = Prey
company-hunters = Hunters
