history-lineages = Lineages
history-charts = Charts
history-chronicle = Chronicle

history-population = Population
history-family-tree = Family tree
history-living = { $count ->
    [one] { $count } lineage is alive.
   *[other] { $count } lineages are alive.
}
history-left-out = { $count ->
    [one] { $count } lesser lineage that died out is not shown.
   *[other] { $count } lesser lineages that died out are not shown.
}
history-no-lineages = No lineage has lived here yet.
history-others = Others
history-at-home = { $way } · { $habitat }
history-died-out-at = Died out: { $clock }
history-descends-from = Split from { $name }
history-your-design = Your design
history-leader = The leading lineage

history-forgotten = This lineage died out so long ago that nothing more is known of it.
history-body-of = The body of { $name }
history-only-eggs = Only eggs are left
history-share-of-life = Share of all creatures
history-peak = Most ever alive
history-home = Home
history-home-help = It feeds best on its own rock.
history-territory = Territory
history-territory-cells = About { $count } cells
history-no-territory = None
history-founded = Founded
history-split-off = Split off
history-released = Released
history-lasted = Lasted
history-diet = What it lived on in its last day
history-sick = Sick
history-evolution = How it has evolved
history-unchanged = Its genes are much as they began.
history-gene-rose = Up from { $from } to { $to } of { $most }
history-gene-fell = Down from { $from } to { $to } of { $most }
history-parent = Split from
history-offshoots = Offshoots
history-go-to-it = Go to it
history-go-to-birthplace = Go to its birthplace
history-design-from-it = Design from it

history-too-early = Charts appear once the world has run for a little while.
history-chart-summary = From { $first } at { $start } to { $last } at { $end }. The highest is { $peak }.
history-averaged = { $title }, daily average
history-levels = Creatures by level
history-level = Level { $level }
history-energy = Energy in creatures
history-walls-fallen = Walls brought down
history-walls-standing = Walls still standing
history-eggs = Eggs
history-things = Amoeba, diamonds and boulders
history-amoeba = Amoeba
history-diamonds = Diamonds
history-boulders = Boulders
history-series-summary = { $label }: { $summary }

history-nothing-yet = Nothing has happened yet. Firsts and disasters will be written here.
history-tap-to-go = Tap an event to go to where it happened.
    .mouse = Click an event to go to where it happened.
history-first = First
history-new-lineage = New lineage
history-disaster = Disaster
history-about = About { $name }
history-nameless = A forgotten lineage
history-first-level = { $name } reached level { $level } before any other.
history-first-wall = The first level { $level } wall fell.
history-great-wall-fell = A great wall came down.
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
history-grows-to = It grows to level { $level }.
