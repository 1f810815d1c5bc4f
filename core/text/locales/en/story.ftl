## A line that somebody speaks begins with their name, a colon and a space. A hint has no speaker.
## $hands is "one" for a player who has chosen one-handed play.

## Name tags

story-name-burr = Burr
story-name-shy-one = The shy one
story-name-proud-one = The proud one
story-name-great-gape = The great Gape
story-name-secret = A secret

## Yolk

yolk-title = Yolk
yolk-brief = You are one cell, in one egg, at the bottom of a tide pool. Something inside you is clearing its throat.
yolk-secret = Somebody next door is fast asleep. Ember will tell you not to do it.
yolk-ending = Two walls down and three to go. Ember hums something about the sea, and has clearly hummed it before.
yolk-aside-secret = Ember: You knocked on the shell. You ate the shell. We will never hear the end of this.
yolk-aside-too-hard = Ember: That wall is harder than you are. It can wait.
yolk-aside-full-pouch = Ember: You're nearly bursting. Turn some of it into something, to make room.
yolk-1-goal = { $hands ->
    [one] Drag anywhere to swim to and fro
   *[two] Drag a thumb to swim to and fro
}
    .mouse = Use WASD to swim to and fro
yolk-1-line-1 = Ember: Wake up. No, don't stand. You haven't any legs.
yolk-1-hint = { $hands ->
    [one] Put a finger down anywhere, and drag.
   *[two] Put a thumb down on the empty side of the screen, and drag.
}
    .mouse = Hold W, A, S or D, an arrow key or the left button.
yolk-2-goal = { $hands ->
    [one] Swim into the sugar
   *[two] Hold the pad to absorb sugar
}
    .mouse = { $hands ->
        [one] Swim into the sugar
       *[two] Hold Space to absorb sugar
    }
yolk-2-line-1 = Ember: I'm Ember, the warm speck in your middle. Breakfast?
yolk-2-hint = { $hands ->
    [one] Sugar is the yellow drops. You absorb what you touch.
   *[two] Sugar is the yellow drops. Hold your other thumb down, and swim into them.
}
    .mouse = { $hands ->
        [one] Sugar is the yellow drops. You absorb what you touch.
       *[two] Sugar is the yellow drops. Hold Space, and swim into them.
    }
yolk-3-goal = Gnaw out of the shell
yolk-3-mark = The shell
yolk-3-line-1 = Ember: That was the yolk. Now eat the door.
yolk-3-hint = { $hands ->
    [one] Keep swimming into the wall until it breaks.
   *[two] Hold the pad, and keep swimming into the wall.
}
    .mouse = { $hands ->
        [one] Keep swimming into the wall until it breaks.
       *[two] Hold Space, and keep swimming into the wall.
    }
yolk-4-goal = Follow the arrow to salt, the white squares
yolk-4-line-1 = Ember: One wall down. There are five between you and the sea.
yolk-4-hint = { $hands ->
    [one] The gold arrow leads the way.
   *[two] The gold arrow leads the way. Hold the pad when you get there.
}
    .mouse = { $hands ->
        [one] The gold arrow leads the way.
       *[two] The gold arrow leads the way. Hold Space when you get there.
    }
yolk-5-goal = Make a Motor
yolk-5-line-1 = Ember: Sugar and salt make a Motor. Old family recipe.
yolk-5-hint = Tap the Motor button when it glows.
    .mouse = Click the Motor button when it glows.
yolk-6-goal = Open Grow and buy Speed
yolk-6-hint = Proteins buy a better you. Tap Grow, then Speed.
    .mouse = Proteins buy a better you. Click Grow, then Speed.
yolk-7-goal = Try out your tail
yolk-7-mark = The ring
yolk-7-line-1 = Ember: A tail! Your mother had that tail. So did hers. I was in them all.
yolk-7-line-2 = Ember: The other egg was laid for your sibling. Never tap a sibling's shell.
yolk-7-hint = { $hands ->
    [one] Swim into each gold ring.
   *[two] You swim faster with the pad let go.
}
    .mouse = { $hands ->
        [one] Swim into each gold ring.
       *[two] You swim faster with Space let go.
    }
yolk-8-goal = Find iron and amino, and make an Enzyme
yolk-8-line-1 = Ember: The next wall is thicker. You'll need sharpening.
yolk-8-hint = An Enzyme takes 4 iron (violet stars) and 2 amino (pink triangles).
yolk-9-goal = Open Grow and buy the Drill
yolk-9-hint = Tap Grow, then Drill.
    .mouse = Click Grow, then Drill.
yolk-10-goal = Gnaw out of the clutch
yolk-10-mark = The second wall
yolk-10-line-1 = Ember: Four thousand mothers, and I still love this part.
yolk-10-hint = { $hands ->
    [one] Keep swimming into the wall until it breaks.
   *[two] Hold the pad, and keep swimming into the wall.
}
    .mouse = { $hands ->
        [one] Keep swimming into the wall until it breaks.
       *[two] Hold Space, and keep swimming into the wall.
    }
yolk-11-goal = Eat the diamonds
yolk-11-mark = A diamond
yolk-11-line-1 = Ember: Diamonds! A little of everything in each, and they mend you.
yolk-12-goal = Explore the nursery
yolk-12-mark = The ring
yolk-12-line-1 = Ember: The sea is paved with them, you know. And it has no walls at all.
yolk-12-line-2 = Ember: This is only the nursery. Every wall has a bigger one around it.

## Burr

burr-title = Burr
burr-brief = The other egg has hatched. The nursery has enough food for one, in its opinion.
burr-secret = You left home in a hurry. Is anything still in the very first room that you knew?
burr-ending = Burr is through the gap before the dust settles, and does not say thank you. Something large turns to watch it go.
burr-aside-secret = Ember: A last drop of yolk. Your mother always packed too much.
burr-aside-hit = Ember: Ow. When a red circle fills, be somewhere else.
burr-aside-death = Ember: That cost you a size and your lunch. It happens. Up you get.
burr-aside-too-hard = Ember: Not with that Drill. One thing at a time.
burr-aside-full-pouch = Ember: You're getting full. Make a protein, and there'll be room.
burr-aside-late = Burr: Too slow! Go on, back to the first ring. I'll count slower.
burr-aside-new-grid = Ember: Feel that? New water. Nobody has had a bite of it yet.
burr-1-goal = Beat Burr to the pink amino
burr-1-line-1 = Burr: Mine. That one's mine too. I've licked it.
burr-1-line-2 = Ember: Somebody tapped the shell.
burr-1-hint = Amino is the pink triangles. Rivals eat them too, so shove in.
burr-2-goal = Grow to size 2
burr-2-line-1 = Burr: I'm bigger than you. I just thought you should know.
burr-2-hint = Amino and sugar make Growth. Then tap Grow, and Size.
    .mouse = Amino and sugar make Growth. Then click Grow, and Size.
burr-3-goal = Steal Burr's iron, the violet stars
burr-3-line-1 = Burr: Grew again! And this corner is private.
burr-3-hint = A red, spiny rival rams. Swim out of the red circle before it fills.
burr-4-goal = Catch up: grow to size 4
burr-4-line-1 = Ember: Bullies need two sizes on you. Take those away, and it's only noise.
burr-5-goal = Engulf mites
burr-5-mark = A mite
burr-5-line-1 = Ember: See the green rings? Three sizes smaller is called lunch.
burr-5-hint = { $hands ->
    [one] Swim into anything with a green ring.
   *[two] Hold the pad, and swim into anything with a green ring.
}
    .mouse = { $hands ->
        [one] Swim into anything with a green ring.
       *[two] Hold Space, and swim into anything with a green ring.
    }
burr-6-goal = Buy more Speed
burr-6-line-1 = Ember: Lunch runs faster as you go on. So should you.
burr-6-hint = Each rank costs more. This one takes two Motors.
burr-7-goal = Beat Burr's record
burr-7-mark = The next ring
burr-7-line-1 = Burr: Nice tail. I once did this whole place in no time. You weren't looking.
burr-7-hint = Swim through the rings in turn. The clock starts at the first.
burr-8-goal = Dig out Burr's hoard
burr-8-mark = A diamond
burr-8-line-1 = Burr: Doesn't count. And there's nothing under those boulders, so don't look.
burr-8-hint = You can gnaw a boulder as you do a wall.
burr-9-goal = Catch Burr's friends
burr-9-mark = A small rival
burr-9-line-1 = Burr: Right. I've hired some small friends to eat your dinner.
burr-9-line-2 = Ember: Small, did it say?
burr-9-hint = Small green rivals run from you. Chase them into a corner.
burr-10-goal = Hold the warm spot
burr-10-mark = The warm spot
burr-10-line-1 = Burr: Fine. I've hired some large friends to sit in your favourite place.
burr-10-line-2 = Ember: Stay in the ring. They'll get bored before you do.
burr-11-goal = Buy the second Drill
burr-11-line-1 = Ember: This nursery was enormous this morning. Time to go.
burr-11-line-2 = Burr: Go where? There's a wall. There's no such thing as a sea.
burr-12-goal = Break out of the nursery
burr-12-mark = The third wall
burr-12-line-1 = Burr: You chew. I'll supervise.
burr-13-goal = Swim into new water
burr-13-mark = New water
burr-13-line-1 = Burr: Out of my way! I always said there was a sea!

## Teeth

teeth-title = Teeth
teeth-brief = The shallows are wide, warm and full of good things to eat. You are one of them.
teeth-secret = Burr ran a very long way before it hid: to the south-west corner of the shallows, where it dropped something.
teeth-ending = Four walls down. Behind you, for the first time in four thousand lives, the Gapes are hiding from somebody.
teeth-aside-secret = Burr: That's not mine. I have never been here, and I certainly wasn't crying.
teeth-aside-hit = Ember: Ow. It bites where you are heading, so turn. You mend as you eat.
teeth-aside-death = Ember: I've been eaten by better. You're a size down, but you're back.
teeth-aside-too-hard = Ember: The fourth wall wants a third Drill. Teeth first.
teeth-aside-new-grid = Ember: New water again. It keeps coming, if you keep going.
teeth-1-goal = See what Burr ran from
teeth-1-mark = The end of the cove
teeth-1-line-1 = Burr: Teeth! Teeth! Going the other way now!
teeth-2-goal = Dodge a Gape's bite
teeth-2-mark = A Gape
teeth-2-line-1 = Ember: A Gape. Red spikes mean that it eats you. But it's slow.
teeth-2-hint = Go close. When the red circle appears, swim out of it.
teeth-3-goal = Buy a thicker Membrane
teeth-3-line-1 = Ember: Nicely done. Most of your mothers ended about here. Let's wrap you up.
teeth-3-hint = Salt and iron make a Shell. Then tap Grow, and Membrane.
    .mouse = Salt and iron make a Shell. Then click Grow, and Membrane.
teeth-4-goal = Rob the Gapes' larder
teeth-4-mark = A diamond
teeth-4-line-1 = Ember: They sleep on diamonds, north of here. It would be rude not to.
teeth-5-goal = Take Burr a Shell
teeth-5-mark = Burr
teeth-5-line-1 = Burr: I'm over in the east. Not hiding. I've just been slightly bitten.
teeth-5-line-2 = Ember: It's family. Go round by the north, and keep moving.
teeth-5-hint = Make a Shell, and carry it into the ring.
teeth-6-goal = Draw the Gapes off Burr
teeth-6-mark = A Gape
teeth-6-line-1 = Burr: It's not my colour. Now go and look tasty while I leave.
teeth-7-goal = Grow to size 6
teeth-7-line-1 = Ember: Now a secret. A hunter is only somebody three sizes up.
teeth-8-goal = Swim right up to a Gape
teeth-8-mark = A Gape
teeth-8-line-1 = Ember: Look: no more spikes. Go on, lean on it. You're just a neighbour now.
teeth-9-goal = Hunt snips
teeth-9-mark = A snip
teeth-9-line-1 = Ember: Now to make it worse for them. Eat, and grow.
teeth-9-hint = Prey gives a nutrient for each step of its size.
teeth-10-goal = Grow to size 10
teeth-10-line-1 = Burr: They've found my hole! I'm fine! Come quickly and see how fine I am!
teeth-10-line-2 = Ember: Size 10 first. Then we'll pay a call.
teeth-11-goal = Eat the Gapes
teeth-11-mark = A Gape
teeth-11-line-1 = Ember: Green rings. Oh, I have waited a long time for this.
teeth-12-goal = Run down the last of them
teeth-12-mark = A Gape
teeth-12-line-1 = Burr: I had them just where I wanted them.
teeth-12-line-2 = Ember: The rest are in their larder. Shall we?
teeth-13-goal = Buy the third Drill
teeth-13-line-1 = Ember: And now the shallows are too small. It keeps happening, doesn't it?
teeth-14-goal = Break out of the shallows
teeth-14-mark = The fourth wall
teeth-14-line-1 = Ember: Only eleven of your mothers ever heard this one crack.

## Two of a kind

two-of-a-kind-title = Two of a kind
two-of-a-kind-brief = One wall is left, on the far side of the Tangle. Eating will make you no larger here, but there is another way.
two-of-a-kind-secret = The shy one keeps a diary, as far east of its hiding place as the Tangle goes.
two-of-a-kind-ending = There are three of you now, in one skin, and two of you are arguing. You set off along the last wall to look for a door.
two-of-a-kind-aside-secret = Ember: "Monday: hid. Tuesday: hid. Wednesday: somebody knocked." Put it back.
two-of-a-kind-aside-too-hard = Ember: Not a scratch. No Drill in this pool will do it.
two-of-a-kind-aside-death = Ember: A size gone. Growth will still buy back what you came with.
two-of-a-kind-aside-late = Ember: We've lost the sound. Back to where we last heard it.
two-of-a-kind-aside-hit = Ember: A ram shakes your pouch out. Snatch it back before they do.
two-of-a-kind-1-goal = Cross the Tangle to the last wall
two-of-a-kind-1-mark = The last wall
two-of-a-kind-1-line-1 = Ember: One wall left. Straight on, through the moss. Mind the locals.
two-of-a-kind-1-line-2 = Burr: Race you. I've already started.
two-of-a-kind-2-goal = Feel along it for a weak spot
two-of-a-kind-2-mark = The last wall
two-of-a-kind-2-line-1 = Ember: Ah. It's thicker than I remembered. Try further along.
two-of-a-kind-3-goal = Combine with a cell of your size
two-of-a-kind-3-mark = A mate
two-of-a-kind-3-line-1 = Ember: No. Perhaps if you were bigger.
two-of-a-kind-3-line-2 = Ember: See the pink one? Two cells of one size can make one of the next.
two-of-a-kind-3-hint = { $hands ->
    [one] Stay against a pink cell for a second.
   *[two] Hold the pad against a pink cell for a second.
}
    .mouse = { $hands ->
        [one] Stay against a pink cell for a second.
       *[two] Hold Space against a pink cell for a second.
    }
two-of-a-kind-4-goal = Find the shy one, and combine
two-of-a-kind-4-mark = A mate
two-of-a-kind-4-line-1 = Ember: Nobody is eaten. You both carry on, with more room.
two-of-a-kind-4-line-2 = Ember: There's another, walled up to the east. Knock.
two-of-a-kind-5-goal = Thicken your Membrane
two-of-a-kind-5-line-1 = Ember: The next one lives among bullies. I'd want another coat for that.
two-of-a-kind-6-goal = Court the proud one: bring Growth
two-of-a-kind-6-mark = A doorstep
two-of-a-kind-6-line-1 = Ember: This one wants a present. And another for its mother.
two-of-a-kind-7-goal = Slip past the bullies, and combine
two-of-a-kind-7-mark = A mate
two-of-a-kind-8-goal = Look for Burr
two-of-a-kind-8-mark = A hiding place
two-of-a-kind-8-line-1 = Ember: It's very quiet. When did we last hear somebody boasting?
two-of-a-kind-9-goal = Follow the shouting, fast
two-of-a-kind-9-mark = The shouting
two-of-a-kind-9-line-1 = Burr: Three of you? Is that all? Ow. Is that the best you can... ow.
two-of-a-kind-10-goal = Stand by Burr
two-of-a-kind-10-mark = Burr
two-of-a-kind-10-line-1 = Burr: Go away. I'm winning.
two-of-a-kind-10-line-2 = Ember: It is leaking. Draw them off, and stay in the ring.
two-of-a-kind-11-goal = Combine with Burr
two-of-a-kind-11-mark = Burr
two-of-a-kind-11-line-1 = Burr: I won't last, will I? Is there room in there?
two-of-a-kind-12-goal = Settle Burr's scores
two-of-a-kind-12-mark = A rival
two-of-a-kind-12-line-1 = Burr: Oh, it's nice in here. Who's the old spark?
two-of-a-kind-12-line-2 = Burr: Those ones held my tail while the big ones hit me. Get them.
two-of-a-kind-13-goal = Gnaw west, out of the Tangle
two-of-a-kind-13-mark = The way west
two-of-a-kind-13-line-1 = Ember: We'll follow the last wall round. There is a door in it somewhere.
two-of-a-kind-13-line-2 = Burr: You've seen it?
two-of-a-kind-13-line-3 = Ember: Swim.

## A spare

spare-title = A spare
spare-brief = Fireflies patrol the flint, and none of your mothers ever came out of it. Ember has a trick to teach you first.
spare-secret = One mother had no sense of direction. She looked for the door in the north-west corner of the flint.
spare-ending = You have gone further than anyone in your family. Ember is quiet. Ahead, the water is turning cold.
spare-aside-secret = Ember: There she is. She said that it was a short cut. I said nothing, at length.
spare-aside-hit = Burr: They spark where they are, not where we're going. Just keep clear!
spare-aside-late = Burr: They've closed ranks. Back to the start, and go again!
spare-aside-death = Ember: No egg, so that cost a size. Keep one laid.
spare-1-goal = Lay an egg in the ring
spare-1-mark = A safe place
spare-1-line-1 = Ember: Before we go on, lay an egg. If you die you hatch there, and keep your size.
spare-1-hint = An egg costs one Shell. Make one, swim to the ring, and tap the egg.
    .mouse = An egg costs one Shell. Make one, swim to the ring, and click the egg.
spare-2-goal = Take diamonds from the fireflies
spare-2-mark = A diamond
spare-2-line-1 = Burr: A spare me! Now we can do something stupid.
spare-2-line-2 = Ember: Fireflies keep to the walls, and spark at whatever is near.
spare-3-goal = Tease the Prowlers
spare-3-mark = A Prowler
spare-3-line-1 = Burr: That wasn't stupid enough. Those look stupider.
spare-4-goal = Thicken your Membrane
spare-4-line-1 = Ember: If you've quite finished. It gets worse from here, so put on another coat.
spare-5-goal = Leave a Shell where each mother fell
spare-5-mark = A cairn
spare-5-line-1 = Ember: Eleven got past the shallows. Three of them stopped here. One likes to leave something.
spare-5-line-2 = Ember: Your own mother went on. She left one egg, back in the clutch, with half of me in it.
spare-5-line-3 = Burr: Two eggs.
spare-5-line-4 = Ember: One on purpose.
spare-6-goal = Lay an egg, well back from the Furnace
spare-6-mark = A safe place
spare-6-line-1 = Ember: She thought the door was in the Furnace. She went in with no egg near.
spare-6-hint = A new egg takes the place of the old one.
spare-7-goal = Gnaw into the Furnace
spare-7-mark = The Furnace
spare-8-goal = Search the Furnace
spare-8-mark = The Furnace
spare-8-line-1 = Burr: No door. Only these diamonds, in the shape of a... oh.
spare-8-line-2 = Ember: Take them. She'd have been cross if you didn't.
spare-9-goal = Let them have you, and hatch
spare-9-mark = The way out
spare-9-line-1 = Burr: The roof!
spare-9-line-2 = Ember: This is how she ended. It isn't how you do. Hold still, and trust the egg.
spare-9-hint = With an egg laid, stay inside the red circle.
spare-10-goal = Fill your empty pouch
spare-10-mark = A snip
spare-10-line-1 = Burr: That was horrible. Again!
spare-10-line-2 = Ember: That's the first time I have ever woken up on this side of it.
spare-10-hint = An egg keeps your size and your proteins, but not your pouch.
spare-11-goal = Lay another egg
spare-11-mark = A safe place
spare-11-line-1 = Ember: An egg is good for one hatching. Never be without.
spare-12-goal = Run the fireflies' gauntlet
spare-12-mark = The next gap
spare-12-line-1 = Ember: From here on I can't tell you what comes next. There are gaps in the swarm. Go!
spare-13-goal = Gnaw north, into the cold
spare-13-mark = The way north
spare-13-line-1 = Burr: But you've been to the sea. You must have come this way.
spare-13-line-2 = Ember: It was a long time ago.

## The long night

long-night-title = The long night
long-night-brief = The sun is going down on the Rime, and you are not the only one caught out in it.
long-night-secret = Beyond the strays, where the Rime reaches furthest west, the sun touches last.
long-night-ending = The sun comes up on a line of warm patches and a herd that thinks you are its mother. Nobody has a better idea than going on.
long-night-aside-secret = Ember: Still warm. I could almost be persuaded to like this place.
long-night-aside-cold = Ember: That's the cold. I burn a sugar every few breaths, and after that I burn you.
long-night-aside-late = Ember: It has doubled back. Pick up the trail from the start.
long-night-aside-death = Ember: I'm sorry. I ran out. Keep some sugar by, or somebody warm.
long-night-1-goal = Stock up on sugar before dark
long-night-1-line-1 = Ember: Night is coming. I can keep you warm, but I run on sugar.
long-night-2-goal = Huddle with the Dawdles
long-night-2-mark = A Dawdle
long-night-2-line-1 = Burr: Fluffy! Can we eat them?
long-night-2-line-2 = Ember: They are warmer on the outside. Lean on one.
long-night-2-hint = { $hands ->
    [one] Any creature that is not a hunter keeps the cold off. Stop just beside it.
   *[two] Any creature that is not a hunter keeps the cold off. Let go of the pad.
}
    .mouse = { $hands ->
        [one] Any creature that is not a hunter keeps the cold off. Stop just beside it.
       *[two] Any creature that is not a hunter keeps the cold off. Let go of Space.
    }
long-night-3-goal = Warm the Dawdles' nests
long-night-3-mark = A nest
long-night-3-line-1 = Ember: Their young are freezing out there. Give me a Motor and I'll light the ground.
long-night-3-hint = A Motor buys two uses of Warm. Swim to the ring, and tap Warm.
    .mouse = A Motor buys two uses of Warm. Swim to the ring, and click Warm.
long-night-4-goal = Eat the Prowlers
long-night-4-mark = A Prowler
long-night-4-line-1 = Burr: Eyes, in the dark. They've seen the fires.
long-night-4-line-2 = Burr: Those are OUR fluffy things.
long-night-5-goal = Take each stray a Motor
long-night-5-mark = A stray
long-night-5-line-1 = Ember: Three are too stiff to swim, out by the last wall. Something big is out there too.
long-night-6-goal = Lead the Gapes away from the herd
long-night-6-mark = The false trail
long-night-6-line-1 = Burr: They've got the herd's scent. Let's give them a better one. Mine.
long-night-7-goal = Thaw out with the herd
long-night-7-mark = A Dawdle
long-night-7-line-1 = Ember: I can't feel your edges. Find somebody woolly.
long-night-8-goal = Dig out the frozen stores
long-night-8-mark = A diamond
long-night-8-line-1 = Ember: They bury food for nights like this, and then forget how to dig.
long-night-9-goal = Light the nests again
long-night-9-mark = A nest
long-night-9-line-1 = Ember: The fires are going out, and this is the coldest hour.
long-night-10-goal = Clear the road north of Prowlers
long-night-10-mark = A Prowler
long-night-10-line-1 = Burr: They can't stay here. There's grass to the north, past that lot.
long-night-11-goal = Light a trail to the north
long-night-11-mark = The next fire
long-night-11-line-1 = Burr: Ember. We've been along half this wall. Where is the door?
long-night-12-goal = Rest with the herd
long-night-12-mark = A Dawdle
long-night-12-line-1 = Ember: There isn't a door. I have never seen the sea.
long-night-12-line-2 = Ember: Your first mother wouldn't leave the clutch. So I told her there was somewhere better.
long-night-12-line-3 = Ember: It worked. So I told the next one.
long-night-12-line-4 = Burr: Four thousand times?
long-night-12-line-5 = Ember: It got better with practice. The diamonds were a late addition.
long-night-13-goal = Keep warm until dawn
long-night-13-mark = A Dawdle
long-night-13-line-1 = Burr: Well, I told everyone I was going to the sea. So there had better be one.
long-night-14-goal = Lead the herd out of the Rime
long-night-14-mark = The way to the pasture
long-night-14-line-1 = Ember: You're still going? After that?
long-night-14-line-2 = Burr: It's the one who steers. I only shout.

## The first mother

first-mother-title = The first mother
first-mother-brief = While the herd grazes, Ember tells how it really began: four thousand lives ago, with one small cell who would not move.
first-mother-secret = Before she went east she went north, as far as the shallows go. Ember leaves that part out.
first-mother-ending = "So she found salt," says Burr, "and it was strongest in the east, and you never once wondered why?" Ember says that it had been busy.
first-mother-aside-secret = Mother: If I don't find it, I shan't be cross. It was nice to be going somewhere.
first-mother-aside-too-hard = Ember: She had no Drill for that. Nobody did, yet.
first-mother-aside-death = Ember: No, wait, that isn't how it went. Let me go back a bit.
first-mother-aside-late = Mother: I've lost the taste. Back to where it was strong.
first-mother-1-goal = Finish the last of the sugar
first-mother-1-line-1 = Mother: I like it here. I know where everything is.
first-mother-1-line-2 = Ember: There isn't any everything. That's the last of it.
first-mother-2-goal = Gnaw out, to see this sea
first-mother-2-mark = The wall
first-mother-2-line-1 = Mother: Then I'll starve here, where it's nice.
first-mother-2-line-2 = Ember: There's a... a sea. Just outside. Everybody says so.
first-mother-3-goal = Search the nursery for it
first-mother-3-mark = Perhaps the sea
first-mother-3-line-1 = Mother: This is mud.
first-mother-3-line-2 = Ember: It's a bit further than I thought.
first-mother-4-goal = Melt the wall: % worn
first-mother-4-mark = The wall
first-mother-4-line-1 = Mother: I can't bite through that. What if I spat at it?
first-mother-4-hint = An Enzyme buys three uses of Weaken. Swim up to the wall, and tap it.
    .mouse = An Enzyme buys three uses of Weaken. Swim up to the wall, and click it.
first-mother-5-goal = Taste the salt
first-mother-5-line-1 = Mother: Oh! Look at them all. And what's this white stuff?
first-mother-5-line-2 = Ember: That's, er, a piece of the sea. It's salt. Famously.
first-mother-6-goal = Grow to size 6
first-mother-6-line-1 = Mother: Everything here has teeth. Is the sea like this?
first-mother-6-line-2 = Ember: No teeth at all. No walls either. You'll want to be bigger for it.
first-mother-7-goal = Eat your fill
first-mother-7-mark = A snip
first-mother-7-line-1 = Ember: There. She was fed, and I could have stopped. But she had started asking questions.
first-mother-8-goal = Follow the taste of salt
first-mother-8-mark = The taste of salt
first-mother-8-line-1 = Mother: Stones don't make salt. So it's getting in from somewhere.
first-mother-9-goal = Listen at the wall
first-mother-9-mark = The fourth wall
first-mother-9-line-1 = Mother: It's strongest here, in the east. I shan't get through. But somebody could.
first-mother-10-goal = Go home, and lay an egg
first-mother-10-mark = Home
first-mother-10-line-1 = Mother: You'll tell her about the sea? Promise.
first-mother-10-line-2 = Ember: I should have owned up then. I said, I promise.
first-mother-11-goal = Let them have you, and hatch
first-mother-11-mark = A Gape
first-mother-11-line-1 = Ember: The Gapes had followed her in. She led them away from the egg.
first-mother-11-hint = Swim to a Gape, and stay inside the red circle.
first-mother-12-goal = Listen
first-mother-12-line-1 = Ember: The walls healed. The egg stirred. And I said: wake up. No, don't stand.

## What you eat

what-you-eat-title = What you eat
what-you-eat-brief = Salt means a sea, says Burr, and no Drill will open the last wall. But a few of the Dawdles have a bump on the nose.
what-you-eat-secret = One Dawdle would not be bred. It stamped off to the north-east corner of the pasture.
what-you-eat-ending = The herd that follows you out is horned and plated, and not one of its founders was both. You never built anything. You only chose.
what-you-eat-aside-secret = Burr: No horns, no plates, and a whole diamond to itself. I respect that.
what-you-eat-aside-late = Burr: They've forgotten who we are. Back we go.
what-you-eat-1-goal = Follow the herd to the pasture
what-you-eat-1-mark = The pasture
what-you-eat-1-line-1 = Burr: If there's no door, we make one. Look, that one's butting the wall.
what-you-eat-2-goal = Eat the hornless: % with horns
what-you-eat-2-mark = A hornless Dawdle
what-you-eat-2-line-1 = Ember: The young take after whoever is left. That's all evolution is.
what-you-eat-2-line-2 = Burr: So we CAN eat them!
what-you-eat-2-hint = { $hands ->
    [one] The ring marks a hornless one. Steer wide of the horned.
   *[two] The ring marks a hornless one. Let go of the pad near the horned.
}
    .mouse = { $hands ->
        [one] The ring marks a hornless one. Steer wide of the horned.
       *[two] The ring marks a hornless one. Let go of Space near the horned.
    }
what-you-eat-3-goal = Stop the Gapes' raid
what-you-eat-3-mark = A Gape
what-you-eat-3-line-1 = Ember: Horns everywhere, and soft as ever. And we aren't the only ones choosing.
what-you-eat-4-goal = Find the plated cousins
what-you-eat-4-mark = The cousins
what-you-eat-4-line-1 = Ember: On the flint, the scree did the choosing. The Dawdles there wear armour.
what-you-eat-5-goal = Lead them home before they lose interest
what-you-eat-5-mark = The way home
what-you-eat-5-line-1 = Burr: They're following! Keep moving, they forget things.
what-you-eat-6-goal = Breed them: % with horns and armour
what-you-eat-6-mark = A Dawdle that lacks one
what-you-eat-6-line-1 = Ember: When two Dawdles combine, each gene comes from one or the other.
what-you-eat-6-line-2 = Ember: Now and then a calf gets both. Spare those.
what-you-eat-7-goal = Start four new herds
what-you-eat-7-mark = Open ground
what-you-eat-7-line-1 = Burr: Look at them. Like angry pine cones. We need hundreds.
what-you-eat-7-hint = A Growth buys a clutch of Dawdle eggs. Swim to the ring, and tap Egg.
    .mouse = A Growth buys a clutch of Dawdle eggs. Swim to the ring, and click Egg.
what-you-eat-8-goal = Gnaw east, towards the Brink
what-you-eat-8-mark = The way east
what-you-eat-8-line-1 = Ember: East, where she tasted the salt. The wall there is called the Brink.
what-you-eat-8-line-2 = Burr: Why has it gone so quiet ahead?

## The Hush

hush-title = The Hush
hush-brief = Something green lies across the herd's road. It has no face and no plan, and it never stops growing.
hush-secret = The amoeba has been stopped once before, by accident, at the northern tip of the Hush.
hush-ending = The road is clear, and glitters. Then Ember notices a green thread, running back through every hole that you ever gnawed.
hush-aside-secret = Ember: Somebody fell asleep in a doorway here. Most discoveries go like that.
hush-aside-spill = Ember: It got out, and sank into the moss. It will well up again. Be quicker.
hush-1-goal = Find the green thing
hush-1-mark = The crack
hush-1-line-1 = Ember: Amoeba. Left alone it swells until it turns to stone, and takes the land with it.
hush-2-goal = Plug the gap with your body
hush-2-mark = The gap
hush-2-line-1 = Ember: But it can't bear to be stopped. Sit in the doorway.
hush-2-hint = Stay in the ring until the amoeba has nowhere left to grow.
hush-3-goal = Eat the diamonds
hush-3-mark = A diamond
hush-3-line-1 = Burr: It turned into DIAMONDS. I sat on something, and it turned into diamonds.
hush-4-goal = Make Shells, to buy boulders
hush-4-line-1 = Ember: The next door is wider than you are, even now. We'll need stones.
hush-5-goal = Swim to the second pen
hush-5-mark = The second pen
hush-6-goal = Wall up the doorway
hush-6-mark = A gap
hush-6-hint = Boulders drop behind you. Point your tail at the ring, and tap Boulder.
    .mouse = Boulders drop behind you. Point your tail at the ring, and click Boulder.
hush-7-goal = Eat the grazers
hush-7-mark = A snip
hush-7-line-1 = Ember: Now it fills its pen, and sets. Meanwhile, those snips have their eye on our diamonds.
hush-8-goal = Make more Shells
hush-8-line-1 = Ember: The next has three doors. Fill your pockets first.
hush-9-goal = Swim to the third pen
hush-9-mark = The third pen
hush-10-goal = Close all three doors
hush-10-mark = A gap
hush-11-goal = Scout the road for more
hush-11-mark = The road
hush-11-line-1 = Ember: Two pens setting. Let's see that the road is clear while they do.
hush-12-goal = Gnaw in, and gather the harvest
hush-12-mark = A diamond
hush-12-line-1 = Ember: Paved with diamonds. I only said that because it sounded good.
hush-13-goal = Make Shells for a whole ring
hush-13-line-1 = Burr: One more, out in the open. No walls at all.
hush-13-line-2 = Ember: Then swim round it, and be the wall.
hush-14-goal = Swim to the open ground
hush-14-mark = The last colony
hush-15-goal = Ring it with boulders
hush-15-mark = A gap
hush-15-hint = Circle it, and tap Boulder as you go. You can also Surface, and draw the ring on the map.
    .mouse = Circle it, and click Boulder as you go. You can also Surface, and draw the ring on the map.
hush-16-goal = Listen
hush-16-line-1 = Burr: That's all of it. Next stop, the Brink!
hush-16-line-2 = Ember: Wait. Where did it come from? And where else has it been?

## The way back

way-back-title = The way back
way-back-brief = The Brink is a short swim east. The nursery is a long swim home, and the amoeba is in it.
way-back-secret = Burr once buried its savings at the southern tip of the shallows, and hopes that you have forgotten.
way-back-ending = The nursery is scorched, glittering and alive. In the clutch, something very small turns over in its sleep.
way-back-aside-secret = Burr: I was keeping it for you. As a surprise. For later. Much later.
way-back-aside-late = Burr: We've lost the thread. Back to where it was thickest!
way-back-aside-hit = Burr: I thought we were done with being bitten in this place.
way-back-1-goal = Turn back to the shallows
way-back-1-mark = The shallows
way-back-1-line-1 = Ember: It went in by the holes we made. There are new eggs in that nursery.
way-back-1-line-2 = Burr: The sea is THAT way. Oh, fine. I was turning round anyway.
way-back-2-goal = Burst butterflies on the amoeba
way-back-2-mark = The amoeba
way-back-2-line-1 = Ember: No time for pens. A butterfly bursts when it touches the stuff.
way-back-2-hint = An Enzyme buys two swarms. Swim up to the amoeba, and tap the butterfly.
    .mouse = An Enzyme buys two swarms. Swim up to the amoeba, and click the butterfly.
way-back-3-goal = Clear the cove
way-back-3-mark = The amoeba
way-back-3-line-1 = Burr: It goes bang AND it leaves diamonds. Why did we ever do anything else?
way-back-4-goal = Buy more Speed
way-back-4-line-1 = Ember: It's ahead of us, and it doesn't stop for lunch. We need a better tail.
way-back-5-goal = Outrun the green thread
way-back-5-mark = The thread
way-back-5-line-1 = Ember: A thread of it is running round by the east. Head it off.
way-back-6-goal = Stop it at the frost
way-back-6-mark = The amoeba
way-back-7-goal = Search the coves for the rest of it
way-back-7-mark = A cove
way-back-7-line-1 = Burr: This is where I met the Gapes. I was very brave, just over there, at speed.
way-back-8-goal = Clear the old larder
way-back-8-mark = The amoeba
way-back-8-line-1 = Ember: Two more patches. Take the larger first, before they meet.
way-back-9-goal = Grow to size 16
way-back-9-line-1 = Ember: The Gapes have fattened on the diamonds, and they're between us and home.
way-back-10-goal = Eat the fat Gapes
way-back-10-mark = A Gape
way-back-10-line-1 = Burr: Remember us? We were smaller. There were more of us.
way-back-11-goal = Eat the bullies at the gate
way-back-11-mark = A bully
way-back-11-line-1 = Burr: I know those faces. They came up from the Tangle to pick on hatchlings.
way-back-12-goal = Swim home
way-back-12-mark = The nursery
way-back-12-line-1 = Ember: Was it always this small?
way-back-13-goal = Save the nursery
way-back-13-mark = The amoeba
way-back-13-line-1 = Ember: There. All round the clutch. Be quick.
way-back-14-goal = Swim into the clutch
way-back-14-mark = The clutch
way-back-15-goal = Plug your own old shell
way-back-15-mark = The hole that you made
way-back-15-line-1 = Ember: The last of it is in your old shell. No butterflies here, so near the eggs.
way-back-16-goal = Warm the clutch
way-back-16-mark = The clutch
way-back-16-line-1 = Ember: None of your mothers ever came back. I never once suggested it.
way-back-17-goal = Leave Growth for the hatchlings
way-back-17-mark = A hatchling
way-back-17-line-1 = Burr: Look at them, all elbows. Was I ever that rude?
way-back-17-line-2 = Ember: Leave them something for the journey.
way-back-18-goal = Head for the Brink
way-back-18-mark = The way east
way-back-18-line-1 = Burr: What will you tell the little ones? About the sea?
way-back-18-line-2 = Ember: That somebody went to look.

## The last wall

last-wall-title = The last wall
last-wall-brief = Nobody knows what is behind it. The herd is waiting, and so is everything that eats herds.
last-wall-secret = If there is anything beyond the wall, do not lay your egg until you have seen its south-west.
last-wall-ending = Far out there is a thin bright line, which may be a wall. That is for somebody else. In the egg, a warm speck clears its throat: "Wake up. You will never believe this, but it's true."
last-wall-aside-secret = Ember: A shell. Not one of ours. Somebody else was told a story too.
last-wall-aside-late = Ember: They have shut again. Back to the first crack.
last-wall-aside-spill = Ember: It slipped out and sank. It will be back. The stones will still be there.
last-wall-aside-too-hard = Ember: Not your teeth. Theirs.
last-wall-1-goal = Swim to the Brink
last-wall-1-mark = The last wall
last-wall-1-line-1 = Ember: If there's only stone behind it, I want you to know I'm sorry.
last-wall-1-line-2 = Burr: If there's only stone, we'll bite the stone.
last-wall-2-goal = Round up the herds
last-wall-2-mark = A herd
last-wall-2-line-1 = Ember: They've wandered off. Of course they have.
last-wall-3-goal = Set the herd on the wall: % worn
last-wall-3-mark = A bare stretch of wall
last-wall-3-line-1 = Ember: Line them up along it. They'll know what to do. It's all they know.
last-wall-3-hint = A Growth calls up two groups of Dawdles. Drop them beside the wall.
last-wall-4-goal = Eat the Prowlers
last-wall-4-mark = A Prowler
last-wall-4-line-1 = Burr: Hear that? It's cracking! And every mouth in the pool has heard it too.
last-wall-5-goal = Make Shells, to buy boulders
last-wall-5-line-1 = Ember: The shaking has stirred up something green behind us.
last-wall-6-goal = Swim to the seep
last-wall-6-mark = The seep
last-wall-7-goal = Wall up the seep
last-wall-7-mark = A gap
last-wall-8-goal = Keep the great Gape busy
last-wall-8-mark = The great Gape
last-wall-8-line-1 = Ember: That one ate nine hundred of your mothers. Keep its eyes off the herd.
last-wall-9-goal = Combine with those who came to help
last-wall-9-mark = A mate
last-wall-9-line-1 = Burr: Who are all these?
last-wall-9-line-2 = Ember: They say they're from the nursery. They say somebody went to look.
last-wall-10-goal = Combine again
last-wall-10-mark = A mate
last-wall-11-goal = Combine once more
last-wall-11-mark = A mate
last-wall-12-goal = Grow to size 22
last-wall-12-line-1 = Ember: They've all brought their lunch. Three more sizes, and it's prey.
last-wall-13-goal = Eat the great Gape
last-wall-13-mark = The great Gape
last-wall-14-goal = Trace the cracks before they close
last-wall-14-mark = The next crack
last-wall-14-line-1 = Burr: Nine hundred mothers, and it tasted of mud.
last-wall-14-line-2 = Ember: Listen. The wall is singing. Follow it!
last-wall-15-goal = Bring down the last wall: % worn
last-wall-15-mark = The last wall
last-wall-15-line-1 = Ember: They've opened cracks all along it. Pour Enzyme in. All you have.
last-wall-15-hint = An Enzyme buys one use of Weaken. Swim up to the wall, and tap it.
    .mouse = An Enzyme buys one use of Weaken. Swim up to the wall, and click it.
last-wall-16-goal = Go and look
last-wall-16-mark = Outside
last-wall-16-line-1 = Burr: Well? What is it? I can't see past all these diamonds.
last-wall-17-goal = Keep swimming
last-wall-17-mark = Open water
last-wall-17-line-1 = Ember: It's salt. There aren't any walls.
last-wall-17-line-2 = Burr: What's that all over the floor?
last-wall-17-line-3 = Ember: But I made it up. I remember making it up.
last-wall-18-goal = Lay an egg in the sea
last-wall-18-mark = Open water
last-wall-18-line-1 = Burr: I always said there was a sea.
last-wall-18-line-2 = Ember: Lay one here, would you? I should like to tell it properly for once.
