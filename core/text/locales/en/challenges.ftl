## Oasis

oasis-title = Oasis
oasis-brief = The Ferns are shut in their last meadow, and the frost outside would kill them. Make them a new home in the ring.
oasis-hint = Paint meadow over the ring before you lay an egg. Dabs that overlap waste points, and so do eggs: three, well apart, will breed the rest.
oasis-ending = Ground decides who lives where. Frost is bright, but its chill costs more than a plant with no fur can earn.
oasis-star-1 = Have 4 Ferns in the ring
oasis-star-2 = Have 11 Ferns in the ring
oasis-star-3 = Have 12 there, for 30 points or fewer

## A hundred diamonds

harvest-title = A hundred diamonds
harvest-brief = Amoeba ends as diamonds or as stone, depending on how it is stopped. You have one speck of it, and want the diamonds.
harvest-hint = Amoeba with no room left turns to diamonds, but at 200 cells it turns to stone. Pen it with boulders. The edge of the map is a fence that costs nothing, and a corner is cheapest cut off on the slant.
harvest-ending = Penned amoeba is the richest source of diamonds in Wild, and diamonds are the richest food.
harvest-star-1 = Harvest 20 diamonds
harvest-star-2 = Harvest 100 diamonds
harvest-star-3 = Do it for 25 points or fewer
harvest-loss = The colony reached 200 cells, and turned to stone.

## Snowflake

snowflake-title = Snowflake
snowflake-brief = You have one patch of amoeba, six butterflies, and a ring to fill with diamonds. Waste nothing.
snowflake-hint = A butterfly that touches amoeba bursts into seven diamonds, and bursts that overlap waste some. Sow the patch in the middle, and put a butterfly just off each of its six corners.
snowflake-ending = A blast covers the fly's cell and the six around it. It eats the amoeba that set it off, so each butterfly needs a piece of its own.
snowflake-star-1 = Make 7 diamonds in the ring
snowflake-star-2 = Make 25 diamonds in the ring
snowflake-star-3 = Make 37 diamonds in the ring

## The long road

long-road-title = The long road
long-road-brief = There is empty meadow in the ring, where your tools cannot reach. The Rovers would love it, but frost and a ridge lie between.
long-road-hint = Erase a gap where the ridge is thinnest, and paint a road of meadow through it. Space single dabs as far apart as will still touch: a stroke overlaps them.
long-road-ending = Life does not travel so much as spread, each generation a little further. A strip of mild ground is a road, and frost is a border.
long-road-star-1 = Bring a Rover to the ring
long-road-star-2 = Have 8 Rovers in the ring
long-road-star-3 = Do it for 25 points or fewer

## The last of their kind

last-of-their-kind-title = The last of their kind
last-of-their-kind-brief = The last Bareskins are wandering over the frost, and it is killing them. Keep the lineage alive until tomorrow's sunrise.
last-of-their-kind-hint = Fence them in with boulders before they scatter, then warm all the ground inside. The larger the warm pen, the more it feeds.
last-of-their-kind-ending = Frost is the brightest ground, but its chill costs more than its light gives. Fur keeps the chill off, and so does warmth.
last-of-their-kind-star-1 = Have a Bareskin alive at sunrise on day 2
last-of-their-kind-star-2 = Have 4 alive then
last-of-their-kind-star-3 = Have 7 alive then
last-of-their-kind-loss = The last Bareskin is gone.

## Outbreak

outbreak-title = Outbreak
outbreak-brief = Amoeba has broken out in four places. Get diamonds from the big colony in the ring, and let none of the others take the meadow.
outbreak-hint = A firefly dropped on a speck blasts it away, so be quick, while the specks are small. The big colony's room has one side open, and four boulders in the right row will shut it.
outbreak-ending = Walls, boulders and creatures all stop amoeba. A young colony grows slowly, and after that eight times as fast.
outbreak-star-1 = Turn the big colony into diamonds
outbreak-star-2 = Leave no amoeba anywhere
outbreak-star-3 = Do it for 16 points or fewer
outbreak-loss = A colony grew too big, and turned to stone.

## Level 10 by day 3

level-ten-title = Size 10 by day 3
level-ten-brief = The Titans wait in separate rooms, and none is larger than size 8. Somewhere among them are the makings of a giant.
level-ten-hint = Two kin of one size combine into the next. A new creature is size 4, so four of them make a match for the 6 in the middle room. A cracked wall falls to one dab, and a dab on a corner can fell two. The Drifters are no kin, so leave them shut in.
level-ten-ending = Each size is two of the one below, so a size 10 holds 64 creatures of size 4. Walls keep life small by keeping it apart.
level-ten-star-1 = Raise a Titan of size 9
level-ten-star-2 = Raise one of size 10
level-ten-star-3 = Do it for 18 points or fewer

## Eclipse

eclipse-title = Eclipse
eclipse-brief = Bindweed has the whole meadow. By tomorrow it should be gone, and a lineage of your own design should fill its place.
eclipse-hint = Turn the sun off. Eggs do not starve, so wait until the last has hatched and died. Then turn it right up, and release something that is all leaves, with a slow pace and smallish eggs: here, fur, armour, eyes and horns only cost.
eclipse-ending = Sunlight sets how much can live, and upkeep sets how many. A small body part costs little, and a large one a lot.
eclipse-star-1 = Wipe out the Bindweed, eggs and all
eclipse-star-2 = Have 70 creatures of your own at sunrise on day 2
eclipse-star-3 = Have 118 then

## The great wall

great-wall-title = The great wall
great-wall-brief = It takes eight dabs to fell one side of this wall, and you have seven. Bring down two.
great-wall-hint = A dab weakens every wall that it touches, so spend all seven on one corner, where two sides meet. Horned Miners will do the rest: put them right against the wall, some each way from there.
great-wall-ending = Creatures bump walls for the ore, and horns make the blows count. Given time, enough of them can bring down any wall.
great-wall-star-1 = Wear 75% off one side of the wall
great-wall-star-2 = Bring down one side
great-wall-star-3 = Bring down two sides

## Winter coat

winter-coat-title = Winter coat
winter-coat-brief = The Thinpelts have lost their fur. Breed it back, without touching a single gene.
winter-coat-hint = With no mutation every egg is a copy, and on meadow fur costs more than it saves. Turn mutation right up, and paint frost in the ring. Five dabs in a circle cover enough.
winter-coat-ending = Evolution needs both halves: mutation to make creatures differ, and a hard place to choose between them.
winter-coat-star-1 = Have 25 with thick fur in the ring
winter-coat-star-2 = Have 80 with shaggy fur there
winter-coat-star-3 = Do it for 20 points or fewer

## Made to measure

made-to-measure-title = Made to measure
made-to-measure-brief = Design a creature to fill the moss in the ring, and keep it full. Your tools cannot reach inside.
made-to-measure-hint = Moss is dark, but its pasture is rich. Turn the sun right up, and release something that is all trunk. Give it appetite, thrift and little herding, or it will eat everything and starve.
made-to-measure-ending = Each kind of ground rewards its own body: leaves on meadow, fur on frost, trunks on moss, and armour on flint.
made-to-measure-star-1 = After midnight, have 25 in the ring
made-to-measure-star-2 = Have 85 there
made-to-measure-star-3 = Have 115 there

## The vault

vault-title = The vault
vault-brief = Fill the vault with diamonds. It holds 217 cells, and your tools cannot reach inside its ring of boulders.
vault-hint = Zoom in. Erase one boulder of the wall, sow amoeba in the hole and cap it from outside. A colony of 200 turns to stone, but each keeps its own count, so do the same on the far side.
vault-ending = Colonies that grow into each other stay separate, and each is a wall to the other.
vault-star-1 = Make 30 diamonds in the vault
vault-star-2 = Make 210 diamonds in the vault
vault-star-3 = Do it for 16 points or fewer

## Firebreak

firebreak-title = Firebreak
firebreak-brief = Thistles have sprung up to the north and the south, with the last Ferns between them. You have fire. It is not fussy.
firebreak-hint = Fire cannot cross frost or bare pasture. Close the three gaps into the Ferns' valley that have pasture in them, and leave the western lane open: one fire lit there runs both ways.
firebreak-ending = A fire goes wherever there is something to burn. You cannot steer it, but you can choose its road beforehand.
firebreak-star-1 = Burn all but 16 Thistles, and let the fire go out
firebreak-star-2 = Burn all but 2
firebreak-star-3 = Do it for 11 points or fewer
firebreak-loss = The fire reached the Ferns.

## Sheepdog

sheepdog-title = Sheepdog
sheepdog-brief = Six sheep are grazing at the wrong end of the field. You cannot touch them, and they see no reason to move.
sheepdog-hint = A sheep runs from any hunter within four cells. Open the fence wide, then put a Collie just behind whichever sheep is last, wait for it to run, and do so again.
sheepdog-ending = Caution sends a creature straight away from the nearest hunter, and herding keeps it with its look-alikes. Between them, one fright moves a flock.
sheepdog-star-1 = Have 2 sheep in the ring
sheepdog-star-2 = Have 5 sheep in the ring
sheepdog-star-3 = Have all 6 in the ring

## Carriers

carriers-title = Carriers
carriers-brief = Ticks have overrun three warrens of Hares, far apart. You have one plague, and it infects all that it lands on.
carriers-hint = A plague stays within the lineages that it first touches, and drifts only a few cells through the air. So add Ticks: four clumps, as stepping stones that link the warrens. Then infect a clump, well away from any Hare.
carriers-ending = A sickness needs a chain of hosts. Empty ground is the best quarantine there is.
carriers-star-1 = Leave 50 Ticks or fewer
carriers-star-2 = Leave 12 or fewer
carriers-star-3 = Do it for 18 points or fewer
carriers-loss = The plague took the Hares too.

## Doormat

doormat-title = Doormat
doormat-brief = Yaks and Piglets share a pen, and all of them want to leave. Let the Yaks out, and keep the Piglets in.
doormat-hint = Yaks have fur and love the light. Piglets are bare, and will not step into the cold. Lay a wide, deep mat of frost outside the north wall, and only then open a gate in the middle of it.
doormat-ending = Appetite weighs food against chill, and every body weighs them differently. The same ground is a door to one creature and a wall to another.
doormat-star-1 = Leave 6 Yaks or fewer in the ring
doormat-star-2 = At 12:00, have 6 Piglets in it and at most 3 Yaks
doormat-star-3 = Have all 7 Piglets in it then, and at most 2 Yaks

## Cold snap

cold-snap-title = Cold snap
cold-snap-brief = Bindweed is crowding the seven Orchids. An ice age would see to it, but the Orchids have no fur either.
cold-snap-hint = Large creatures last longer on their reserves, and Bindweed will crowd onto any warm ground. Start the ice age at once, and wait for the last weed to die. Then warm two patches, twice each.
cold-snap-ending = In hard times the small die first, as they carry the least. A refuge shelters whoever reaches it.
cold-snap-star-1 = Wipe out the Bindweed by 12:00
cold-snap-star-2 = Have 5 Orchids alive at 18:00
cold-snap-star-3 = Have 6 then and no Bindweed, for 26 points or fewer
cold-snap-loss = The last Orchid froze.

## Jailbreak

jailbreak-title = Jailbreak
jailbreak-brief = Rats have two rooms of the fortress, Wolves have one, and Lambs have the rest. Be rid of the Rats without losing a Lamb. You have one meteor.
jailbreak-hint = A meteor fells every wall that its crater touches. Aim at the top of the middle room, to join the Wolves to both rooms of Rats. That opens the northern Lambs' room too, so first fence it across with boulders.
jailbreak-ending = A meteor kills what it lands on, but the walls that it fells change far more. Hunters do not ask which prey you meant.
jailbreak-star-1 = Leave 7 Rats or fewer
jailbreak-star-2 = Have at most 1 Rat at 13:00
jailbreak-star-3 = Do it for 19 points or fewer
jailbreak-loss = A Lamb was lost.

## Tinder

tinder-title = Tinder
tinder-brief = The Thistles stand in the middle of the ring, where your tools cannot reach and the Wolves cannot swallow them. You have one fire.
tinder-hint = Fire dies on short pasture, and the Goats keep it short. Let the Wolves out, turn the sun right up, and wait until the pasture is thick before you light it.
tinder-ending = Hunters eat grazers, so pasture grows, so fire can run. A change at the top of a food web reaches all the way to the ground.
tinder-star-1 = Burn all but 1 of the Thistles
tinder-star-2 = Do it by 16:00
tinder-star-3 = Do it by 14:00

## Hunters and hunted

balance-title = Hunters and hunted
balance-brief = The Gobblers have eaten the moss bare. Design a hunter that can live among them all day, and leave some for tomorrow.
balance-hint = The perfect killer eats everything and then starves. Turn the sun right up, so that the prey can breed. Give your hunter just over half a mouth of jaws and the rest leaves, with pursuit, some herding and a slow pace.
balance-ending = There can only be as many hunters as their prey can feed. Those that last are the ones that miss, or that have something else to eat.
balance-star-1 = Raise a hunter of size 7 by 09:00
balance-star-2 = Have 30 hunters at 20:00
balance-star-3 = Have 42 then, and 8 Gobblers
