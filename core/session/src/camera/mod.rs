mod controller;
mod dive;
mod follow;
mod spring;

pub(crate) use controller::{CameraController, is_sane};
pub(crate) use dive::DiveCamera;
pub(crate) use follow::FollowCamera;
