## A value is given $degree (0, and then each third of the range), $percent and $level. For an urge, $degree is 0
## if it repels, 1 if it does little, 2 if it draws and 3 if it draws strongly.

gene-leaves = Leaves
gene-leaves-help = Live on sunlight. Leaves, trunk and jaws share 15 points, and a specialist does best.
gene-leaves-value = { $degree ->
    [0] None
    [1] Budding
    [2] Leafy
   *[3] Lush
}
gene-fur = Fur
gene-fur-help = Keeps out the cold, above all on frost and in winter.
gene-fur-value = { $degree ->
    [0] None
    [1] Thin
    [2] Thick
   *[3] Shaggy
}
gene-trunk = Trunk
gene-trunk-help = Grazes pasture, and takes more in a herd. A huge one eats amoeba too.
gene-trunk-value = { $degree ->
    [0] None
    [1] Stubby
    [2] Long
   *[3] Huge
}
gene-armour = Armour
gene-armour-help = Turns bites, and the sharp scree on flint.
gene-armour-value = { $degree ->
    [0] None
    [1] Light
    [2] Plated
   *[3] Heavy
}
gene-jaws = Jaws
gene-jaws-help = Catch creatures that are at least three sizes smaller. Strong jaws also make it grow larger.
gene-jaws-value = { $degree ->
    [0] None
    [1] Small
    [2] Strong
   *[3] Fearsome
}
gene-eyes = Eyes
gene-eyes-help = See prey and hunters from further off. Huge ones see through the ink that some prey squirts.
gene-eyes-value = { $degree ->
    [0] Dim
    [1] Small
    [2] Keen
   *[3] Huge
}
gene-horn = Horn
gene-horn-help = Pierces armour, and breaks walls and boulders for their ore.
gene-horn-value = { $degree ->
    [0] None
    [1] Short
    [2] Long
   *[3] Mighty
}
gene-thrift = Thrift
gene-thrift-help = Waiting to lay breeds slowly, but a starving creature feeds badly.
gene-thrift-value = Lays when { $percent }% full
gene-egg-size = Egg size
gene-egg-size-help = Large eggs hatch stronger young, but cost more and ripen slowly.
gene-egg-size-value = { $degree ->
    [0] Tiny
    [1] Small
    [2] Middling
   *[3] Large
}
gene-stature = Stature
gene-stature-help = It merges with its kin until it is this large. Large ones eat small ones, but cost more to keep.
gene-stature-value = Grows to size { $level }
gene-restlessness = Pace
gene-restlessness-help = Quick feet reach food and outrun hunters, but cost more to keep.
gene-restlessness-value = { $degree ->
    [0] Rooted
    [1] Slow
    [2] Brisk
   *[3] Swift
}
gene-caution = Caution
gene-caution-help = Fleeing larger creatures saves its life, but wastes the minute.
gene-caution-value = { $degree ->
    [0] Ignores hunters
    [1] Hardly minds hunters
    [2] Keeps away from hunters
   *[3] Runs from hunters
}
gene-appetite = Appetite
gene-appetite-help = Draws it to light and pasture, and away from the cold, so that it follows the seasons.
gene-appetite-value = { $degree ->
    [0] Shuns good ground
    [1] Goes anywhere
    [2] Prefers good ground
   *[3] Seeks the best ground
}
gene-herding = Herding
gene-herding-help = Draws it to creatures that look like it. A herd grazes well, but leaves shade each other.
gene-herding-value = { $degree ->
    [0] Keeps apart
    [1] Ignores company
    [2] Likes company
   *[3] Keeps to the herd
}
gene-pursuit = Pursuit
gene-pursuit-help = Draws it to the nearest prey in sight, if it has strong jaws.
gene-pursuit-value = { $degree ->
    [0] Leaves prey alone
    [1] Takes what comes
    [2] Follows prey
   *[3] Stalks its prey
}
gene-wanderlust = Wanderlust
gene-wanderlust-help = Keeps it going straight on, which finds new land.
gene-wanderlust-value = { $degree ->
    [0] Doubles back
    [1] Meanders
    [2] Tends straight on
   *[3] Holds its course
}

## For a creature in which a body part is large.

part-armour-adjective = Armoured
part-armour-sentence = Its armour turns some bites, and the sharp scree of flint.
part-eyes-adjective = Sharp-eyed
part-eyes-sentence = Its eyes spot prey and hunters from afar.
part-fur-adjective = Furry
part-fur-sentence = Its fur keeps out some of the cold of frost and of winter.
part-horn-adjective = Horned
part-horn-sentence = Its horn pierces armour and breaks walls.

## Ways of life.

guild-sun-eater = Sun-eaters
guild-sun-eater-noun = sun-eater
guild-sun-eater-sentence = It lives on sunlight, which is plentiful on all ground but moss.
guild-grazer = Grazers
guild-grazer-noun = grazer
guild-grazer-sentence = It grazes pasture, which is richest on moss, and on frost in summer.
guild-hunter = Hunters
guild-hunter-noun = hunter
guild-hunter-sentence = It hunts creatures that are three sizes smaller.
food-sun = Sunlight
food-pasture = Pasture
food-prey = Prey
food-ore = Ore
food-amoeba = Amoeba
food-diamonds = Diamonds

## Rare organs. The help gives what each is good for, and then its counter.

organ-venom = Venom
organ-venom-adjective = Venomous
organ-venom-help = Its bites land more often, except on plated prey.
organ-spines = Spines
organ-spines-adjective = Spiny
organ-spines-help = Bites on it often fail, unless the hunter has a mighty horn.
organ-ink = Ink
organ-ink-adjective = Inky
organ-ink-help = Bites on it often miss, unless the hunter has huge eyes.
organ-lantern = Lantern
organ-lantern-adjective = Glowing
organ-lantern-help = Its leaves work all night, but hunters catch it more easily.
organ-claws = Claws
organ-claws-adjective = Burrowing
organ-claws-help = It digs under low walls and grazes roots, except on flint.
organ-wings = Wings
organ-wings-adjective = Winged
organ-wings-help = It always moves at full pace, but feels the cold twice as much.
organ-hump = Hump
organ-hump-adjective = Humped
organ-hump-help = It feeds as well on any ground as at home, but falls sick twice as easily.
organ-antennae = Antennae
organ-antennae-adjective = Whiskered
organ-antennae-help = It smells sickness and seldom catches it, except in a tight herd.
organs = Rare organs
organs-price = With each, it needs { $percent }% more food.
instincts = Instincts

coat = Coat
coat-help = Grazers herd with those of their own coat.
coat-plain = Plain
coat-spotted = Spotted
coat-striped = Striped
coat-ringed = Ringed
coat-pied = Pied
coat-chequered = Chequered
coat-rayed = Rayed
coat-banded = Banded
