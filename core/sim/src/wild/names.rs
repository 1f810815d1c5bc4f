const STEMS: [&str; 28] = [
    "Bram", "Cal", "Dun", "Fen", "Gil", "Hal", "Ith", "Jor", "Kel", "Lum", "Mir", "Nim", "Orr",
    "Pel", "Quil", "Ros", "Sil", "Tam", "Umb", "Vel", "Wren", "Yar", "Zin", "Ash", "Brin", "Cor",
    "Dov", "Esk",
];
const ENDINGS: [&str; 13] = [
    "ari", "ets", "ids", "ings", "ites", "ora", "ux", "ens", "ali", "yne", "umi", "ows", "ix",
];
/// More than there are remembered lineages, so that one is always free.
const NAME_COUNT: usize = STEMS.len() * ENDINGS.len();

/// Starts at a random name, and returns the first that is not taken.
pub(super) fn unused(draw: u64, is_taken: impl Fn(&str) -> bool) -> String {
    let first = (draw % NAME_COUNT as u64) as usize;
    // The lengths are coprime, so this visits every pair.
    let mut names = (first..first + NAME_COUNT)
        .map(|place| [STEMS[place % STEMS.len()], ENDINGS[place % ENDINGS.len()]].concat());
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
