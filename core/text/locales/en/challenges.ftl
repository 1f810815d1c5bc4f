## Oasis

oasis-title = Oasis
oasis-brief = The Ferns live on meadow, and frost kills them. Paint meadow in the ring, then lay their eggs on it.
oasis-hint = Cover the whole ring with meadow before you lay an egg, and lay the eggs well apart.
oasis-ending = Ground decides who lives where. Frost is bright, but its chill costs more than a plant with no fur can earn.
oasis-star-1 = Have 4 Ferns in the ring
oasis-star-2 = Have 9 Ferns in the ring
oasis-star-3 = Have 13 Ferns in the ring

## A hundred diamonds

harvest-title = A hundred diamonds
harvest-brief = Amoeba with no room left to grow turns to diamonds. Draw a pen of boulders, sow amoeba inside, and wait.
harvest-hint = At 200 cells amoeba turns to boulders instead, so keep the pen smaller than that. The edge of the map is a fence that costs nothing.
harvest-ending = Penned amoeba is the richest source of diamonds in Wild, and diamonds are the richest food.
harvest-star-1 = Harvest 20 diamonds
harvest-star-2 = Harvest 100 diamonds
harvest-star-3 = Do it for 35 points or fewer
harvest-loss = The colony reached 200 cells, and turned to stone.

## Snowflake

snowflake-title = Snowflake
snowflake-brief = A butterfly that touches amoeba bursts into seven diamonds. You have one patch of amoeba and six butterflies to fill the ring with.
snowflake-hint = Sow the patch in the middle, and put a butterfly just off each of its six corners. Bursts that overlap waste diamonds.
snowflake-ending = A blast covers the fly's cell and the six around it. It eats the amoeba that set it off, so each butterfly needs a piece of its own.
snowflake-star-1 = Make 7 diamonds in the ring
snowflake-star-2 = Make 25 diamonds in the ring
snowflake-star-3 = Make 33 diamonds in the ring

## The long road

long-road-title = The long road
long-road-brief = There is empty meadow in the ring, where your tools cannot reach. Lead the Rovers to it, over the frost and through the ridge.
long-road-hint = Erase a gap where the ridge is thinnest, and paint an unbroken road of meadow through it. Taps go further than a stroke, which overlaps its dabs.
    .mouse = Erase a gap where the ridge is thinnest, and paint an unbroken road of meadow through it. Clicks go further than a stroke, which overlaps its dabs.
long-road-ending = Life does not travel so much as spread, each generation a little further. A strip of mild ground is a road, and frost is a border.
long-road-star-1 = Bring a Rover to the ring
long-road-star-2 = Have 8 Rovers in the ring
long-road-star-3 = Do it for 28 points or fewer

## The last of their kind

last-of-their-kind-title = The last of their kind
last-of-their-kind-brief = The Bareskins have no fur, and the frost is killing them. They will not keep still, either. Keep the lineage alive until tomorrow's sunrise.
last-of-their-kind-hint = Fence them in with boulders before they scatter, then warm all the ground inside. The larger the warm pen, the more it feeds.
last-of-their-kind-ending = Frost is the brightest rock, but its chill costs more than its light gives. Fur keeps the chill off, and so does warm ground.
last-of-their-kind-star-1 = Have a Bareskin alive at sunrise on day 2
last-of-their-kind-star-2 = Have 4 alive then
last-of-their-kind-star-3 = Have 6 alive then
last-of-their-kind-loss = The last Bareskin is gone.

## Outbreak

outbreak-title = Outbreak
outbreak-brief = Amoeba has broken out in four places. The big colony is in the ring, in a room with one side open, and three specks are loose in the meadow.
outbreak-hint = Shut the room's open side with a line of boulders. A firefly dropped on a speck blasts it away, so be quick, while the specks are small.
outbreak-ending = Walls, boulders and creatures all stop amoeba. A young colony grows slowly, and after that eight times as fast.
outbreak-star-1 = Turn the big colony into diamonds
outbreak-star-2 = Leave no amoeba anywhere
outbreak-star-3 = Do it for 22 points or fewer
outbreak-loss = A colony grew too big, and turned to stone.

## Level 10 by day 3

level-ten-title = Level 10 by day 3
level-ten-brief = Two kin of one level combine into the next. The Titans wait in separate rooms. Start the chain, and open the walls between them.
level-ten-hint = A new creature is level 4, so four of them make a match for the 6 in the middle room. A cracked wall falls to one dab, and a dab on a corner can fell two. The Drifters are no kin, so leave them shut in.
level-ten-ending = Each level is two of the one below, so a level 10 holds 64 creatures of level 4. Walls keep life small by keeping it apart.
level-ten-star-1 = Raise a level 9
level-ten-star-2 = Raise a level 10
level-ten-star-3 = Do it for 18 points or fewer

## Eclipse

eclipse-title = Eclipse
eclipse-brief = Bindweed has the whole meadow. Starve it out with the sun's dial, then found a lineage of your own design in its place.
eclipse-hint = Eggs do not starve, so keep it dark until the last has hatched and died. Then turn the sun right up, and release something that is all leaves: here, fur, armour, eyes and horns only cost.
eclipse-ending = Sunlight sets how much can live, and upkeep sets how many. A small body part costs little, and a large one a lot.
eclipse-star-1 = Wipe out the Bindweed, eggs and all
eclipse-star-2 = Have 70 creatures of your own at sunrise on day 2
eclipse-star-3 = Have 100 then

## The great wall

great-wall-title = The great wall
great-wall-brief = It takes eight dabs to fell a wall, and you have seven. Horned Miners will have to do the rest. The ring marks where two sides of the wall meet.
great-wall-hint = A dab weakens every wall that it touches, so spend all seven in the ring. Put the Miners right against the wall, some each way from there.
great-wall-ending = Creatures bump walls for the ore, and horns make the blows count. Given time, enough of them can bring down any wall.
great-wall-star-1 = Wear 75% off one side of the wall
great-wall-star-2 = Bring down one side
great-wall-star-3 = Bring down two sides

## Winter coat

winter-coat-title = Winter coat
winter-coat-brief = The Thinpelts came from the frost, but have lost their fur. Breed it back: you cannot touch a gene, only the world that tests it.
winter-coat-hint = With no mutation every egg is a copy, and on meadow fur costs more than it saves. Turn mutation right up, and cover the ring with frost.
winter-coat-ending = Evolution needs both halves: mutation to make creatures differ, and a hard place to choose between them.
winter-coat-star-1 = Have 25 with thick fur in the ring
winter-coat-star-2 = Have 80 with shaggy fur there
winter-coat-star-3 = Have 90 with shaggy fur there

## Made to measure

made-to-measure-title = Made to measure
made-to-measure-brief = Design a creature to fill the moss in the ring, and keep it full. Your tools cannot reach inside, and the light is poor.
made-to-measure-hint = Moss is dark, but its pasture is rich. Turn the sun right up, and release something that is all trunk. Give it appetite, thrift and little herding, or it will eat everything and starve.
made-to-measure-ending = Each rock rewards its own body: leaves on meadow, fur on frost, trunks on moss, and armour on flint.
made-to-measure-star-1 = After midnight, have 25 in the ring
made-to-measure-star-2 = Have 85 there
made-to-measure-star-3 = Have 115 there

## The vault

vault-title = The vault
vault-brief = Fill the vault with diamonds. Your tools cannot reach inside its ring of boulders, and it holds 217 cells, while a colony of 200 turns to stone.
vault-hint = Zoom in. Erase one boulder of the wall, sow amoeba in the hole and cap it from outside. Each colony keeps its own count, so do the same on the far side.
vault-ending = Colonies that grow into each other stay separate, and each is a wall to the other.
vault-star-1 = Make 30 diamonds in the vault
vault-star-2 = Make 210 diamonds in the vault
vault-star-3 = Do it for 18 points or fewer
