//! Writes saves and codes, and reads them back whole, damaged and forged.

mod codes;
mod creature_codes;
mod damage;
mod files;
mod fixtures;
mod forgery;
mod golden;
mod golden_quests;
mod golden_records;
mod golden_wild;
mod wild_saves;
