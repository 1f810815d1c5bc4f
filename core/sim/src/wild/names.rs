const STEMS: [&str; 28] = [
    "Bram", "Cal", "Dun", "Fen", "Gil", "Hal", "Ith", "Jor", "Kel", "Lum", "Mir", "Nim", "Orr",
    "Pel", "Quil", "Ros", "Sil", "Tam", "Umb", "Vel", "Wren", "Yar", "Zin", "Ash", "Brin", "Cor",
    "Dov", "Esk",
];
const ENDINGS: [&str; 13] = [
    "ari", "ets", "ids", "ings", "ites", "ora", "ux", "ens", "ali", "yne", "umi", "ows", "ix",
];
/// The first is none. With the rest there are more names than remembered lineages, so one is always free.
const MIDDLES: [&str; 8] = ["", "an", "el", "or", "in", "ub", "ad", "em"];
const SHORT_NAMES: usize = STEMS.len() * ENDINGS.len();

/// Starts at a random name, and returns the first that is not taken. Short names go first.
pub(super) fn unused(draw: u64, is_taken: impl Fn(&str) -> bool) -> String {
    let first = (draw % SHORT_NAMES as u64) as usize;
    // The lengths are coprime, so this visits every pair.
    let with = |middle| {
        (first..first + SHORT_NAMES).map(move |place| {
            [
                STEMS[place % STEMS.len()],
                middle,
                ENDINGS[place % ENDINGS.len()],
            ]
            .concat()
        })
    };
    let mut names = MIDDLES.into_iter().flat_map(with);
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
