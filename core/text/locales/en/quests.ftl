quest-story = Story
quest-story-help = Be the cell. Start here
quest-story-progress = Chapter { $number } of { $count }
quest-story-told = All { $count } chapters done
quest-chapters = Chapters
quest-challenges = Challenges
quest-challenges-help = Steer a living world with a few tools and a budget. Each challenge has three stars to earn.
quest-numbered = { $number }. { $title }
quest-chapter = Chapter { $number }: { $title }
quest-challenge = Challenge { $number }: { $title }
quest-start-chapter = Start chapter { $number }
quest-continue-chapter = Continue chapter { $number }
quest-locked = Finish chapter { $number } first.
quest-underway = In progress
quest-stars = { $count } of { $total } stars
quest-star-earned = Star earned: { $condition }

quest-goal = Goal
quest-present-goal = Goal: { $goal }
quest-needs = Needs { $nutrient }
quest-progress = { $have } / { $need }
quest-step = Goal { $number } of { $count }
quest-stars-heading = Stars
quest-earned = Earned
quest-missed = Missed
quest-chapter-ended = Finish the chapter
quest-chapter-unharmed = Never lose a level
quest-chapter-in-time = Do both within { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
quest-budget = Budget
quest-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
quest-points-left = { $count } of { $total } points left
quest-deadline = Ends at
quest-time-left = { $time } left
quest-seconds = { $count } s
quest-free = Free
quest-price-per-dab = { $price } a dab
quest-protein-price = 1 { $protein } buys { $count }
quest-uses-left = { $count } left
quest-price-and-uses = { $price } · { $uses }
quest-hint-and-price = { $hint } ({ $price })
tool-creature-counted-hint = Tap to place creatures.
    .mouse = Click to place creatures.
tool-egg-counted-hint = Tap to lay eggs.
    .mouse = Click to lay eggs.
tool-boulder-counted-hint = Tap to drop boulders.
    .mouse = Click to drop boulders.
tool-weaken-counted-hint = Tap a wall to wear it down.
    .mouse = Click a wall to wear it down.
quest-hint = Hint

quest-replay = Play again
quest-restart = Restart
quest-restart-ask = Start again?
quest-restart-text = This attempt will be lost. What you have finished, and the stars that you have earned, are kept.
quest-chapter-won = Chapter complete
quest-story-won = The end
quest-challenge-won = Challenge won
quest-out-of-time = Out of time
quest-lost = Challenge lost
quest-try-again = Try again


quest-tally = { $condition } ({ $count } left)
