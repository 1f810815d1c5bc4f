//! The Fluent files, checked against each other and against the code that uses them.

mod catalog;
mod history;
mod ids;
mod locales;
mod source;
mod story;
mod words;
