//! What `cargo xtask fuzz` does with each input. Any panic is a finding.

pub mod backups;
pub mod codes;
mod player;
pub mod saves;

/// Without the fuzzer, a target tries the files that it is given.
pub fn try_arguments(target: fn(&[u8])) -> std::io::Result<()> {
    let mut paths = std::env::args_os().skip(1);
    paths.try_for_each(|path| std::fs::read(path).map(|input| target(&input)))
}

/// Every section is as likely to be changed as any other, or the rows would get all the attention.
#[cfg(fuzzing)]
pub fn mutate_a_section(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let sections = saves::sections(&data[..size]);
    let chosen = sections.get(seed as usize % (sections.len() + 1));
    let Some(place) = chosen.filter(|it| it.len() > 4 && size <= most) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    };
    let (start, tail) = (place.start + 4, data[place.end..size].to_vec());
    let room = most - tail.len() - start;
    let end = start + libfuzzer_sys::fuzzer_mutate(&mut data[start..], place.end - start, room);
    data[end..][..tail.len()].copy_from_slice(&tail);
    end + tail.len()
}
