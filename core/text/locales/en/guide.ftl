guide = Field guide
guide-progress = { $count } of { $total } found
guide-ways-of-life = Ways of life
guide-ways-of-life-found = { $count } of { $total } have evolved in your worlds. What you design does not count.
guide-organs = Organs
guide-organs-found = { $count } of { $total } have evolved in your worlds, and can be used in designs. Each world can have only some.
guide-named = Named
guide-unknown = Not yet found
guide-seen = { $name }, in { $world }: { $clock }
guide-new-way = New in your field guide: { $name }.
guide-new-organ = New in your field guide and your designer: { $name }.

## A clue hints at what has not been found.

way-sun-eater = Sun-eater
way-sun-eater-help = It has given up everything for leaves.
way-sun-eater-clue = Some give up everything for the light.
way-grazer = Grazer
way-grazer-help = It lives on pasture, and moves on when that is eaten.
way-grazer-clue = Where moss grows thick, something will come to eat it.
way-hunter = Hunter
way-hunter-help = It has traded leaves for jaws.
way-hunter-clue = A crowded world is a feast. Give it a week.
way-herd = Herd
way-herd-help = Grazers that keep together, and feed better for it.
way-herd-clue = Some grazers find that they eat better in company.
way-stalker = Stalker
way-stalker-help = A hunter that follows its prey from afar.
way-stalker-clue = When prey is scarce, waiting for it is not enough.
way-runner = Runner
way-runner-help = It is quick, and flees at the sight of a hunter.
way-runner-clue = Live long enough among hunters, and you learn to leave.
way-wanderer = Wanderer
way-wanderer-help = It holds its course, and so is first to new ground.
way-wanderer-clue = Empty land goes to whoever walks straight into it.
way-furry = Fur coat
way-furry-help = Thick fur lets it live on frost, and through winter.
way-furry-clue = Look on the frost, or bring the frost to them.
way-armoured = Armour plate
way-armoured-help = Its plates turn away jaws and sharp stones.
way-armoured-clue = Look on flint, or in a crater.
way-horned = Great horn
way-horned-help = It pierces armour and breaks walls.
way-horned-clue = What do hunters do when their prey wears armour?
way-sharp-eyed = Huge eyes
way-sharp-eyed-help = It sees prey and hunters from far away, even through ink.
way-sharp-eyed-clue = Something that hides in ink can still be seen.
way-giant = Giant
way-giant-help = It combines until little can eat it.
way-giant-clue = The surest way not to be eaten is to be too big.
organ-venom-clue = A hunter whose prey is soft may find a better bite.
organ-spines-clue = Much-hunted creatures may become hard to swallow.
organ-ink-clue = Much-hunted creatures may learn to vanish.
organ-lantern-clue = A sun-eater that dreads the night may make its own day.
organ-claws-clue = Grazers behind low walls may find a way under.
organ-wings-clue = Where it is warm, the restless may stop walking.
organ-hump-clue = Those far from home may learn to carry it along.
organ-antennae-clue = Where sickness is common, a good nose pays.

name-given = Pip Nib Tuft Dot Moth Fig Wisp Bean Sprig Mote Plum Crumb Quill Bud Twig Nub Flick Dab Pod Snug Blip Fuzz Pebble Minnow Biscuit Thimble Button Pickle Sorrel Tansy Juniper Bramble
named-of-lineage = { $name } of the { $lineage }
named-while-watched = While watched
named-deeds = { $kills ->
    [one] { $kills } kill
   *[other] { $kills } kills
}, { $young } young
named-name-it = Name it
named-ask = Name this creature
named-help = The field guide will remember it.
named-too-many = The field guide holds { $limit } names. Delete one there to make room.
named-none = Follow a creature and name it, and it will be remembered here.
named-died = Died
named-forget = Forget { $name }
