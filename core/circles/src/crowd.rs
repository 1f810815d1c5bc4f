//! Position-based collision response: a moved circle pushes others, which push others in turn (P4).

use crate::{Circle, Index, Point};

/// The longest chain of circles that a push passes through.
pub(crate) const MAX_PUSH_DEPTH: usize = 8;
/// The most pushes in one shove. Any overlap that is left waits for the next.
const MAX_PUSHES: usize = 64;

/// The collision rules and obstacles, which the caller supplies.
pub trait Room<T> {
    /// The percentage of an overlap that `other` moves by. At the start of a chain, the pusher moves back by
    /// the rest. `None` if the two pass through each other.
    fn give_percent(&self, pusher: (Circle, &T), other: (Circle, &T)) -> Option<u8>;

    /// Where a circle's centre ends up when it is moved by this much.
    fn slide(&self, circle: Circle, by: Point) -> Point;
}

impl<T> Index<T> {
    /// Moves a circle as far as the room lets it, and pushes those in its way, who push in turn.
    /// Returns how many pushes there were.
    pub fn shove(&mut self, id: usize, by: Point, room: &impl Room<T>) -> usize {
        self.slide(id, by, room);
        let mut push = Push {
            chain: [id; MAX_PUSH_DEPTH],
            contacts: std::mem::take(&mut self.spare_list),
            count: 0,
        };
        self.pass_on(id, 0, &mut push, room);
        self.spare_list = push.contacts;
        push.count
    }

    #[inline]
    fn slide(&mut self, id: usize, by: Point, room: &impl Room<T>) {
        let circle = self.circle(id);
        let centre = room.slide(circle, by);
        self.place(id, Circle { centre, ..circle });
    }

    fn pass_on(&mut self, id: usize, depth: usize, push: &mut Push, room: &impl Room<T>) {
        push.chain[depth] = id;
        let first = push.contacts.len();
        self.gather_contacts(id, &mut push.contacts);
        for contact in first..push.contacts.len() {
            let other = push.contacts[contact];
            if push.count == MAX_PUSHES || push.chain[..depth].contains(&other) {
                continue;
            }
            let (mine, theirs) = (self.circle(id), self.circle(other));
            let Some(way_out) = way_out(mine, theirs) else {
                continue;
            };
            let Some(percent) = room.give_percent((mine, &self[id]), (theirs, &self[other])) else {
                continue;
            };
            push.count += 1;
            let given = way_out.scaled(percent, 100);
            self.slide(other, given, room);
            if depth == 0 && given != way_out {
                self.slide(id, given - way_out, room);
            }
            if depth + 1 < MAX_PUSH_DEPTH {
                self.pass_on(other, depth + 1, push, room);
            }
        }
        push.contacts.truncate(first);
    }
}

struct Push {
    /// The current chain of pushers. They cannot be pushed again, which prevents cycles.
    chain: [usize; MAX_PUSH_DEPTH],
    /// A stack of contact lists, one for each depth of recursion.
    contacts: Vec<usize>,
    count: usize,
}

/// The shortest move that separates `other` from `pusher`. `None` if they do not overlap.
#[inline]
fn way_out(pusher: Circle, other: Circle) -> Option<Point> {
    let apart = match other.centre - pusher.centre {
        Point::ZERO => Point::new(1, 0),
        apart => apart,
    };
    // The 3 makes up for rounding, so that they end up apart.
    let clear = || apart.with_length(pusher.radius + other.radius - apart.length() + 3);
    pusher.overlaps(other).then(clear)
}
