today = Today's world
today-name = { $date }: { $title }
today-help = Each date has one world and one goal, the same on every phone. Try as often as you like.
today-day-before = Day before
today-day-after = Day after
today-results = Other days
today-best = Your best: { $score }
today-share = Share my result
today-message = Grows { $name } { $stars ->
    [0] ☆☆☆
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
} { $score }

daily-settlers-title = Settlers
daily-settlers-brief = This world is taken. Release one colony of your own design by 18:00 on day 2, and have as many of its descendants alive as you can after two days.
daily-settlers-hint = See what the natives live on, and where. Then try something that they have left alone.
daily-settlers-ending = Tomorrow brings another world.
daily-settlers-score = { $count ->
    [one] { $count } settler
   *[other] { $count } settlers
}
daily-settlers-star-1 = Have 150 of your design alive at the end
daily-settlers-star-2 = Have 500 of your design alive at the end
daily-settlers-star-3 = Have 700 of your design alive at the end

daily-furs-title = The furriers
daily-furs-brief = Coax this world into growing fur. Creatures with shaggy coats are counted after two days.
daily-furs-hint = Fur pays only on cold ground, and spreads sooner if the bare are cleared away.
daily-furs-ending = Tomorrow brings another world.
daily-furs-score = { $count ->
    [one] { $count } shaggy coat
   *[other] { $count } shaggy coats
}
daily-furs-star-1 = Have 30 creatures with shaggy fur at the end
daily-furs-star-2 = Have 100 creatures with shaggy fur at the end
daily-furs-star-3 = Have 200 creatures with shaggy fur at the end

daily-pack-title = The pack
daily-pack-brief = Design a hunter, and release up to three packs by 18:00 on day 2. Those alive after two days are counted.
daily-pack-hint = Hunters need a crowd of small prey. Too early, they starve; too fierce, they eat it all.
daily-pack-ending = Tomorrow brings another world.
daily-pack-score = { $count ->
    [one] { $count } hunter
   *[other] { $count } hunters
}
daily-pack-star-1 = Have 10 hunters of your design alive at the end
daily-pack-star-2 = Have 30 hunters of your design alive at the end
daily-pack-star-3 = Have 60 hunters of your design alive at the end

daily-jewels-title = The jewellers
daily-jewels-brief = Turn amoeba into diamonds, in a world that eats them. Those left after two days are counted.
daily-jewels-hint = Amoeba with no room left turns to diamonds. Walls and the edge of the map are free fences, and a late harvest has less time to be eaten.
daily-jewels-ending = Tomorrow brings another world.
daily-jewels-score = { $count ->
    [one] { $count } diamond
   *[other] { $count } diamonds
}
daily-jewels-star-1 = Have 30 diamonds at the end
daily-jewels-star-2 = Have 100 diamonds at the end
daily-jewels-star-3 = Have 250 diamonds at the end
