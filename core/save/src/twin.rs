//! Macros that declare a stored *twin* of a live type, with conversions both ways. The declaring module must
//! import the live types' module under the name `live`.
//!
//! Fields and variants are matched by name, so the live type may reorder them. Adding one is a compile error
//! here, so that it cannot go unsaved.

use crate::SaveError;

pub(crate) trait Twin: Sized {
    type Live;

    fn of(live: &Self::Live) -> Self;

    /// Converts to the live type. Fails only if that cannot represent the value: the simulation validates the
    /// rest.
    fn live(self) -> Result<Self::Live, SaveError>;
}

macro_rules! own_twins {
    ($($name:ty),*) => {$(
        impl Twin for $name {
            type Live = Self;

            fn of(live: &Self) -> Self {
                live.to_owned()
            }

            fn live(self) -> Result<Self, SaveError> {
                Ok(self)
            }
        }
    )*};
}

own_twins!(bool, u8, u16, u32, u64, i8, i32, String);
own_twins!(
    (u8, u8),
    (u32, u32),
    [u8; 4],
    [u16; 4],
    [u32; 4],
    [u32; 8],
    [u32; 11]
);

impl<T: Twin> Twin for Option<T> {
    type Live = Option<T::Live>;

    fn of(live: &Self::Live) -> Self {
        live.as_ref().map(T::of)
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        self.map(T::live).transpose()
    }
}

impl<T: Twin> Twin for Vec<T> {
    type Live = Vec<T::Live>;

    fn of(live: &Self::Live) -> Self {
        live.iter().map(T::of).collect()
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        self.into_iter().map(T::live).collect()
    }
}

/// A field after `without` is stored elsewhere, and comes back empty. One marked `#[unused]` only
/// holds its place in the format: it is written as zero and never read.
macro_rules! twin_struct {
    ($name:ident {
        $($field:ident: $type:ty,)*
        $(#[unused] $unused:ident: $unused_type:ty, $($later:ident: $later_type:ty,)*)?
    } $(without $($absent:ident),*)?) => {
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        #[allow(unreachable_pub, reason = "only a stored command is exported, for the rewind log")]
        pub struct $name {
            $($field: $type,)*
            $($unused: $unused_type, $($later: $later_type,)*)?
        }

        impl Twin for $name {
            type Live = live::$name;

            fn of(live: &Self::Live) -> Self {
                Self {
                    $($field: Twin::of(&live.$field),)*
                    $($unused: 0, $($later: Twin::of(&live.$later),)*)?
                }
            }

            fn live(self) -> Result<Self::Live, SaveError> {
                Ok(live::$name {
                    $($field: self.$field.live()?,)*
                    $($($later: self.$later.live()?,)*)?
                    $($($absent: Default::default(),)*)?
                })
            }
        }
    };
}

/// The one value of a tuple variant is given a name, as in `Rock(rock: u8)`.
macro_rules! twin_enum {
    ($name:ident {$(
        $variant:ident $({ $($field:ident: $type:ty),* })? $(($value:ident: $value_type:ty))?,
    )*}) => {
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        #[allow(unreachable_pub, reason = "only a stored command is exported, for the rewind log")]
        pub enum $name {
            $($variant $({ $($field: $type),* })? $(($value_type))?,)*
        }

        impl Twin for $name {
            type Live = live::$name;

            fn of(live: &Self::Live) -> Self {
                match live {$(
                    live::$name::$variant $({ $($field),* })? $(($value))? => {
                        Self::$variant $({ $($field: Twin::of($field)),* })? $((Twin::of($value)))?
                    }
                )*}
            }

            fn live(self) -> Result<Self::Live, SaveError> {
                Ok(match self {$(
                    Self::$variant $({ $($field),* })? $(($value))? => {
                        live::$name::$variant
                            $({ $($field: $field.live()?),* })? $(($value.live()?))?
                    }
                )*})
            }
        }
    };
}

pub(super) use {twin_enum, twin_struct};
