//! WGSL's built-in types and functions, for the shader files that are compiled as Rust too.

#![allow(non_camel_case_types)]

use glam::{Vec2, Vec3, Vec4};
use std::ops::{Add, Mul};

pub(super) type vec2f = Vec2;
pub(super) type vec3f = Vec3;
pub(super) type vec4f = Vec4;
pub(super) use glam::{vec2 as vec2f, vec3 as vec3f, vec4 as vec4f};

macro_rules! methods_as_functions {
    ($($name:ident($($more:ident),*)),*) => {
        $(pub(super) fn $name(x: f32 $(, $more: f32)*) -> f32 {
            x.$name($($more),*)
        })*
    };
}

methods_as_functions!(
    sin(),
    cos(),
    sqrt(),
    exp2(),
    floor(),
    round(),
    atan2(y),
    min(y),
    max(y),
    clamp(low, high)
);

pub(super) trait Signed {
    fn magnitude(self) -> Self;
}

impl Signed for f32 {
    fn magnitude(self) -> Self {
        self.abs()
    }
}

impl Signed for Vec2 {
    fn magnitude(self) -> Self {
        self.abs()
    }
}

pub(super) fn abs<T: Signed>(x: T) -> T {
    x.magnitude()
}

pub(super) fn sign(x: f32) -> f32 {
    x.signum()
}

pub(super) fn fract(x: f32) -> f32 {
    x - x.floor()
}

pub(super) fn saturate(x: f32) -> f32 {
    x.clamp(0.0, 1.0)
}

pub(super) fn smoothstep(start: f32, end: f32, x: f32) -> f32 {
    let part = saturate((x - start) / (end - start));
    part * part * (3.0 - 2.0 * part)
}

pub(super) fn length(v: Vec2) -> f32 {
    v.length()
}

pub(super) trait Vector {
    fn dotted(self, other: Self) -> f32;
}

impl Vector for Vec2 {
    fn dotted(self, other: Self) -> f32 {
        self.dot(other)
    }
}

impl Vector for Vec4 {
    fn dotted(self, other: Self) -> f32 {
        self.dot(other)
    }
}

pub(super) fn dot<T: Vector>(a: T, b: T) -> f32 {
    a.dotted(b)
}

pub(super) fn mix<T: Add<Output = T> + Mul<f32, Output = T>>(from: T, to: T, share: f32) -> T {
    from * (1.0 - share) + to * share
}

pub(super) fn select<T>(otherwise: T, chosen: T, condition: bool) -> T {
    if condition { chosen } else { otherwise }
}
