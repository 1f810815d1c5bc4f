history-lineages = Lineages
history-charts = Charts
history-chronicle = Chronicle
history-food-web = Food web
history-food-web-help = Arrows run from food to eater, among the largest of each way of feeding. A thick one is most of a diet.
history-no-hunters = Arrows run from food to eater, among the largest of each way of feeding. None lives by hunting just now, though any with jaws will bite a much smaller creature.
history-no-food-web = Nothing is alive to eat.
history-lives-on = { $name } lives on { $foods }.
history-list = { $first }, { $second }

history-population = Population
history-family-tree = Family tree
history-ranking = { $count ->
    [one] { $name } is the only lineage alive.
   *[other] { $name } leads the { $count } living lineages, with { $percent }% of all creatures.
}
history-unranked = { $count ->
    [one] { $count } smaller lineage is in the family tree.
   *[other] { $count } smaller lineages are in the family tree.
}
history-own-family = { $count ->
    [0] None of your { $name } is alive, nor anything that evolved from it.
   *[other] Your { $name }, with all that evolved from it, numbers { $count }.
}
history-with-offshoots = { $count } alive, with its offshoots
history-latest-dead = The latest to die out
history-rising-badge = { $count } ↑
history-falling-badge = { $count } ↓
history-left-out = { $count ->
    [one] { $count } lesser lineage that died out is not shown.
   *[other] { $count } lesser lineages that died out are not shown.
}
history-no-lineages = No lineage has lived here yet.
history-population-by-family = Population, with small offshoots counted as their parents
history-forgotten-lineages = Forgotten lineages
guild-sun-eater-others = Other sun-eaters
guild-grazer-others = Other grazers
guild-hunter-others = Other hunters
history-at-home = { $way } · { $habitat }
history-died-out-at = Died out: { $clock }
history-descends-from = Split from { $name }
history-your-design = Released by you
history-leader = The leading lineage

history-forgotten = This lineage died out so long ago that nothing more is known of it.
history-body-of = The body of { $name }
history-only-eggs = Only eggs are left
history-share-of-life = Share of all creatures
history-peak = Most ever alive
history-home = Home
history-home-help = It feeds best on its home ground.
history-territory = Territory
history-territory-cells = About { $count } cells
history-no-territory = None
history-founded = Founded
history-split-off = Split off
history-released = Released
history-lasted = Lasted
history-diet = Its food, over the past day
history-deaths = Its deaths, over the past day
history-eaters = Who ate it
history-prey = Whom it ate
history-kills = { $count } eaten
history-latest-events = Lately
history-facts = Its story
trend-rising = Rising
trend-steady = Steady
trend-falling = Falling
loss-eaten = Eaten
loss-hunger = Starved
loss-cold = Froze
loss-sickness = Worn down by sickness
loss-meteor = Your meteor
loss-fire = Your fire
loss-plague = Your plague
loss-blast = Blasts
loss-player = Your tools, or your cell
loss-splitting = Split off
loss-combining = Combined
history-sick = Sick
history-evolution = How it has evolved
history-unchanged = Its genes are much as they began.
history-gene-rose = Up from { $from } to { $to }, out of { $most }
history-gene-fell = Down from { $from } to { $to }, out of { $most }
history-parent = Split from
history-offshoots = Offshoots
history-go-to-it = Go to it
history-go-to-birthplace = Go to its birthplace
history-design-from-it = Design from it

history-too-early = Charts appear once the world has run for a little while.
history-chart-summary = From { $first } at { $start } to { $last } at { $end }. The highest is { $peak }.
history-averaged = { $title }, daily average
history-levels = Creatures by size
history-level = Size { $level }
history-energy = Energy in creatures
history-walls-fallen = Walls brought down
history-walls-standing = Walls still standing
history-eggs = Eggs
history-things = Amoeba, diamonds and boulders
history-amoeba = Amoeba
history-diamonds = Diamonds
history-boulders = Boulders
history-series-summary = { $label }: { $summary }

history-nothing-yet = Nothing of note has happened yet. Firsts, invasions and disasters will be written here.
history-tap-to-go = Tap an event to go to where it happened.
    .mouse = Click an event to go to where it happened.
history-first = First
history-invasion = Invasion
history-your-doing = Your doing
history-show-routine = Show everyday events too
history-new-lineage = New lineage
history-disaster = Disaster
history-about = About { $name }
history-nameless = A forgotten lineage
history-first-level = { $name } reached size { $level } before any other.
history-first-wall = The first wall of thickness { $level } fell.
history-high-wall-fell = One of the thickest walls came down.
history-continents-met = A great wall fell, and the creatures of two continents can now meet.
history-decline = { $name } fell from about { $from } to { $to }.
history-invasion-began = { $invader } invaded the land of { $defender }.
history-invasion-won = { $invader } won the land of { $defender }.
history-invasion-repelled = { $defender } held its land against { $invader }.
history-invasion-drawn = Neither won: { $invader } and { $defender } now share the land.
history-new-organ = { $name } evolved a new organ: { $organ }. { $help }
history-epidemic = Sickness swept through { $name }: { $percent }% have it.
history-aftermath = A day after { $act }, the creatures there have gone from { $before } to { $after }.
history-aftermath-in-all = A day after { $act }, the world's creatures have gone from { $before } to { $after }.
history-aftermath-of-design = A day after you released { $before } of { $name }, there are { $after }.
guild-sun-eater-first = { $name } became the first to live on sunlight alone.
guild-grazer-first = The first grazers evolved: { $name }.
guild-hunter-first = The first hunters evolved: { $name }.
history-lineage-arose = { $name } arose.
history-lineage-split = { $name } split from { $parent }.
history-lineage-released = You released { $name }.
history-lineage-ended = { $name } died out.
history-new-leader = { $name } took the lead.
history-colony-arose = An amoeba colony appeared.
history-colony-petrified = A colony grew too big, and its { $count } cells turned to boulders.
history-colony-crystallised = { $count ->
    [one] A speck of amoeba was penned in, and turned to a diamond.
   *[other] A colony was penned in, and turned to { $count } diamonds.
}
history-crash = The population crashed by { $percent }% in a day.
history-extinction = All life died out. { $why }

extinction-hunger = The last creatures spent more than they could find, and starved.
extinction-hunger-advice = A brighter sun or a plainer body would help.
extinction-cold = The ground drew the heat out of the last creatures.
extinction-cold-advice = Warmer ground or thicker fur would help.
extinction-darkness = The sun was too dim to live on.
extinction-darkness-advice = Turn it up before life begins again.
extinction-blasts = The last creatures were caught in blasts.
extinction-blasts-advice = Keep flies away from amoeba, where they explode.
extinction-player = Your tools removed the last of it.
extinction-player-advice = An undo will bring it back.
extinction-never-lived = This world began with nothing alive in it.
extinction-never-lived-advice = Sow some life, or release a design.
history-sentences = { $first } { $second }

history-way-of-life = { $adjective } { $noun }
history-restless = Swift
history-herding = Herding
history-settled = Settled
history-generalist = generalist

history-lives-plainly = It has no one way of feeding, and gets by on a little of each.
history-sits = It seldom moves, and saves its energy.
history-roams = It is quick on its feet.
history-flees = It runs from hunters.
history-herds = It keeps to a herd.
history-keeps-apart = It keeps its distance from its own kind.
history-stalks = It stalks its prey.
history-lays-early = It lays as soon as it can.
history-lays-late = It lays only when it is well fed.
history-grows-to = It grows to size { $level }.

## What the player did, to follow "A day after".

act-sowing = you sowed life
act-release = you released a design
act-warming = you warmed the ground
act-chilling = you chilled the ground
act-painting = you changed the ground
act-fencing = you dropped boulders
act-breaching = you weakened a wall
act-amoeba = you seeded amoeba
act-erasing = you erased life
act-sun = you changed the sun
act-meteor = your meteor
act-fire = you lit a fire
act-plague = you loosed a plague
act-ice-age = your ice age began

disaster-meteor-began = You called down a meteor.
disaster-fire-began = You lit a fire.
disaster-plague-began = You loosed a plague.
disaster-ice-age-began = You began an ice age.
disaster-meteor-ended = { $count ->
    [0] Your meteor left a crater, and killed nothing.
    [one] Your meteor killed { $count } creature.
   *[other] Your meteor killed { $count } creatures.
}
disaster-fire-ended = { $count ->
    [0] Your fire burnt out, and killed nothing.
    [one] Your fire burnt out. It killed { $count } creature.
   *[other] Your fire burnt out. It killed { $count } creatures.
}
disaster-plague-ended = { $count ->
    [0] Your plague passed, and killed nothing.
    [one] Your plague has passed. It killed { $count } creature.
   *[other] Your plague has passed. It killed { $count } creatures.
}
disaster-ice-age-ended = { $count ->
    [0] Your ice age is over, and nothing froze.
    [one] Your ice age is over. { $count } creature froze in it.
   *[other] Your ice age is over. { $count } creatures froze in it.
}

## Why a lineage is rising or falling.

fortune-too-young = It is too young to have a story yet.
fortune-since-yesterday = since yesterday
fortune-since-birth = since it began
fortune-rising = Up from { $before } to { $now } { $since }.
fortune-steady = It is holding its own.
fortune-falling = Down from { $before } to { $now } { $since }.
fortune-fall = It fell from about { $from } to { $to } between { $start } and { $end }.
fortune-more-food = Each gets { $percent }% more food than the day before.
fortune-less-food = Each gets { $percent }% less food than the day before.
fortune-gaining-on = It is taking ground from { $name }.
fortune-ground-is-full = Its land feeds no more.
strength-organ = It has an organ that most { $others } lack: { $organ }.
strength-food = Each gets { $percent }% more food than { $others } do.
strength-upkeep = Its body needs { $percent }% less food than those of { $others }.
strength-safety = It is eaten far less often than { $others } are.
strength-alone = No { $others } call { $ground } home.
strength-home = It outnumbers all { $others } on { $ground }.
guild-sun-eater-rest = other sun-eaters
guild-grazer-rest = other grazers
guild-hunter-rest = other hunters
fortune-well-fed = More hatch than die, as { $food ->
    [sun] there is sunlight to spare.
    [pasture] there is pasture to spare.
    [prey] there is prey enough.
   *[other] there is food to spare.
}
reason-eaten = { $percent }% of its dead were eaten.
reason-eaten-by = { $percent }% of its dead were eaten, above all by { $name }.
reason-eaten-by-kin = { $percent }% of its dead were eaten, above all by their own starving kin.
reason-hunger = { $percent }% of its dead starved.
reason-hunger-by = { $percent }% of its dead starved, on ground that it shares with { $name }.
reason-cold = { $percent }% of its dead froze.
reason-sickness = { $percent }% of its dead were worn down by sickness.
reason-meteor = Your meteor killed { $count } of it.
reason-fire = Your fire killed { $count } of it.
reason-plague = Your plague killed { $count } of it.
reason-blast = Blasts killed { $count } of it.
reason-player = You killed { $count } of it.
reason-splitting = Beside its everyday deaths, { $count } of it split off as new lineages.
reason-combining = Its creatures combined into fewer, larger ones, which is how they grow.

## After a stretch at full speed.

summary = While time flew
summary-show = Catch up
summary-headline = { $time } went by, and { $name } leads. { $count ->
    [0] Little else happened.
    [one] One other thing happened.
   *[other] Much else happened.
}
summary-own-died-out = { $time } went by, and your { $name } died out.
summary-figures = Since { $clock }, the world has gone from { $before } creatures to { $now }.
summary-riser = Gained the most
summary-faller = Lost the most
summary-change = From { $before } to { $now }
timeline-event = { $clock }: { $event }
