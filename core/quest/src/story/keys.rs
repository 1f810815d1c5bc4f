//! Parses the names of nutrients, proteins and upgrades in a chapter's file.

use grows_sim::dive::{Nutrient, Protein, Upgrade};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub(super) trait Keyed: Copy {
    const EACH: [Self; 4];
    fn name(self) -> &'static str;
}

macro_rules! keyed {
    ($($kind:ty),*) => {$(
        impl Keyed for $kind {
            const EACH: [Self; 4] = Self::ALL;
            fn name(self) -> &'static str {
                self.key()
            }
        }
    )*};
}

keyed!(Nutrient, Protein, Upgrade);

fn find<T: Keyed, E: Error>(key: &str) -> Result<usize, E> {
    let place = T::EACH.iter().position(|it| it.name() == key);
    place.ok_or_else(|| E::custom(format!("\"{key}\" is none of {:?}", T::EACH.map(T::name))))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key<T>(pub T);

impl<'de, T: Keyed> Deserialize<'de> for Key<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self(T::EACH[find::<T, _>(&String::deserialize(input)?)?]))
    }
}

/// A TOML table with values for any of `T`'s four variants.
#[derive(Debug)]
pub(super) struct ByKey<T, V>(pub Vec<(T, V)>);

impl<T, V> Default for ByKey<T, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Keyed, V: Deserialize<'de>> Deserialize<'de> for ByKey<T, V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let table = std::collections::BTreeMap::<String, V>::deserialize(input)?.into_iter();
        let entries = table.map(|(key, value)| Ok((T::EACH[find::<T, _>(&key)?], value)));
        entries.collect::<Result<_, _>>().map(Self)
    }
}

impl<T: Keyed, V: Copy> ByKey<T, V> {
    /// `values`, overridden by this table's entries.
    pub(super) fn over(&self, values: [V; 4]) -> [V; 4] {
        std::array::from_fn(|place| {
            let name = T::EACH[place].name();
            let own = self.0.iter().find(|(key, _)| key.name() == name);
            own.map_or(values[place], |&(_, value)| value)
        })
    }
}
