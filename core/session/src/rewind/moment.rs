/// A position on the timeline: a minute, and a count of commands to order edits within that minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) minute: u32,
    /// The number of commands applied since the world was generated.
    pub(super) commands: u64,
}

impl Moment {
    /// The world as first generated.
    pub(super) const ORIGIN: Self = Self {
        minute: 0,
        commands: 0,
    };
    const COMMANDS_AS_SLOW_AS_A_MINUTE: u64 = 16;

    /// What it costs to replay from `earlier`, in minutes.
    pub(super) fn effort_since(self, earlier: Self) -> u64 {
        let commands = self.commands.saturating_sub(earlier.commands);
        u64::from(self.minute.saturating_sub(earlier.minute))
            + commands / Self::COMMANDS_AS_SLOW_AS_A_MINUTE
    }
}
