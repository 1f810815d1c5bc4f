#![cfg_attr(fuzzing, no_main)]

use grows_fuzz::backups::try_input;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| try_input(input));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    grows_fuzz::try_arguments(try_input)
}

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    grows_fuzz::mutate_a_section(data, size, most, seed)
});
