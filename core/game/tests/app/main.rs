//! The app as a shell drives it: inputs in, screens out, with real worlds and real files.

mod annals;
mod backups;
mod cell;
mod challenges;
mod codes;
mod designs;
mod device;
mod diving;
mod events;
#[cfg(target_os = "linux")]
mod full_disk;
mod growing;
mod inspecting;
mod keepsakes;
mod kept_saves;
mod kills;
mod monkey;
mod new_games;
#[cfg(target_os = "linux")]
mod nothing_lost;
mod notices;
mod pacing;
mod phone;
mod playing;
mod profile;
mod rewinding;
mod sounds;
mod story;
mod tools;
mod tutorial;
mod wild;
mod worlds;
