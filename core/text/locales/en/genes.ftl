## A value is given $degree (0, and then each third of the range), $percent and $level.

gene-leaves = Leaves
gene-leaves-help = Catch more sun, above all on meadow and in summer.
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
gene-trunk-help = Grazes moss, which it finds by roaming and by eye. A huge one eats amoeba too.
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
gene-jaws-help = Catch creatures of other lineages that are three levels smaller.
gene-jaws-value = { $degree ->
    [0] None
    [1] Small
    [2] Strong
   *[3] Fearsome
}
gene-eyes = Eyes
gene-eyes-help = Notice food and danger to either side, and help a trunk to find moss.
gene-eyes-value = { $degree ->
    [0] Dim
    [1] Small
    [2] Keen
   *[3] Huge
}
gene-horn = Horn
gene-horn-help = Digs ore from flint, and breaks walls and boulders for more.
gene-horn-value = { $degree ->
    [0] None
    [1] Short
    [2] Long
   *[3] Mighty
}
gene-thrift = Thrift
gene-thrift-help = Waiting to lay keeps a reserve for the night, but breeds slowly.
gene-thrift-value = Lays when { $percent }% full
gene-egg-size = Eggs
gene-egg-size-help = Large eggs hatch stronger young, but cost more and ripen slowly.
gene-egg-size-value = { $degree ->
    [0] Tiny
    [1] Small
    [2] Middling
   *[3] Large
}
gene-stature = Stature
gene-stature-help = It combines until it is this large. Large ones eat small ones, but cost more to keep.
gene-stature-value = Grows to level { $level }
gene-restlessness = Roaming
gene-restlessness-help = Walking finds food and new land, but each step costs energy.
gene-restlessness-value = { $degree ->
    [0] Rooted
    [1] Homely
    [2] Roving
   *[3] Restless
}
gene-caution = Caution
gene-caution-help = Fleeing larger creatures saves its life, but wastes the minute.
gene-caution-value = { $degree ->
    [0] Fearless
    [1] Bold
    [2] Wary
   *[3] Timid
}

## For a creature that lives by a body part.

part-armour-adjective = Armoured
part-armour-noun = shellback
part-armour-sentence = Its armour turns away bites and the sharp scree of flint.
part-eyes-adjective = Sharp-eyed
part-eyes-noun = scout
part-eyes-sentence = Its eyes find the food and the danger beside it.
part-fur-adjective = Furry
part-fur-noun = winterer
part-fur-sentence = Its fur keeps out the cold of frost and of winter.
part-horn-adjective = Horned
part-horn-noun = miner
part-horn-sentence = It digs ore from flint, walls and boulders with its horn.
part-jaws-adjective = Fanged
part-jaws-noun = hunter
part-jaws-sentence = It hunts other creatures with its jaws.
part-leaves-adjective = Leafy
part-leaves-noun = sunbather
part-leaves-sentence = It lives on sunlight, which its leaves catch best on meadow and in summer.
part-trunk-adjective = Long-nosed
part-trunk-noun = grazer
part-trunk-sentence = It grazes moss as it goes, and a long enough trunk takes amoeba too.
