//! Pictures drawn on real adapters, checked against the worlds that they show.

mod backends;
mod bad_input;
mod bodies;
mod caches;
mod colours;
mod disasters;
mod diver;
mod food_web;
mod hexagons;
mod lands;
mod motion;
mod picking;
mod scenes;
mod stage;
mod studio;
mod surroundings;
mod swimmer;
mod things;
mod views;
