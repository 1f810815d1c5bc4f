//! A push that passes from circle to circle, with no forces (P4).

use crate::{Circle, Index, Point};

/// A push passes through at most this many circles in a row,
pub(crate) const MAX_PUSH_DEPTH: usize = 8;
/// and moves at most this many in all. Any overlap that is left waits for the next push.
const MAX_PUSHES: usize = 64;

/// What a crowd stands in.
pub trait Room<T> {
    /// The percentage of an overlap that `other` gives way by. The first pusher gives the rest. `None`
    /// if the two pass through each other.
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
    /// Who has pushed whom, from the first. A push never comes back round to one of them.
    chain: [usize; MAX_PUSH_DEPTH],
    /// Each depth has its own stretch of this.
    contacts: Vec<usize>,
    count: usize,
}

/// The shortest move that takes `other` clear, unless it already is.
#[inline]
fn way_out(pusher: Circle, other: Circle) -> Option<Point> {
    let apart = match other.centre - pusher.centre {
        Point::ZERO => Point::new(1, 0),
        apart => apart,
    };
    // Rounding loses less than the three that are added.
    let clear = || apart.with_length(pusher.radius + other.radius - apart.length() + 3);
    pusher.overlaps(other).then(clear)
}
