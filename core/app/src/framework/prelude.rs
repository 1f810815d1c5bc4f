//! What nearly every feature needs: the framework, the parts of a screen, and text.

pub(crate) use grows_session::Message;
pub(crate) use grows_sound::Effect as Sound;
pub(crate) use grows_text::{self as text, t};
pub(crate) use grows_ui::*;

pub(crate) use super::action::*;
pub(crate) use super::builder::*;
pub(crate) use super::context::*;
pub(crate) use super::device::*;
pub(crate) use super::effect::*;
pub(crate) use super::image::*;
pub(crate) use super::notice::*;
pub(crate) use super::problem::*;
pub(crate) use super::route::*;
pub(crate) use super::rows::*;
pub(crate) use super::slider::*;
pub(crate) use super::storage_job::*;
