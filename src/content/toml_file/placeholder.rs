//! A value of any type, to take the place of one that is wrong or missing.

use std::ops::Range;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};

use super::patches::Mistake;
use crate::content::problem::PLACEHOLDER;

/// Numbers are 1, lists have one entry, and text is [`PLACEHOLDER`], which suppresses further
/// problems. A type that takes several forms is given a unit, which TOML itself never gives.
#[derive(Clone)]
pub struct Placeholder(pub Range<usize>);

impl<'de> IntoDeserializer<'de, Mistake> for Placeholder {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! give {
    ($visit:ident($value:expr) for $($method:ident)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
            visitor.$visit($value)
        })*
    };
}

impl<'de> Deserializer<'de> for Placeholder {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_unit()
    }

    give!(visit_u8(1) for deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    give!(visit_u8(1) for deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    give!(visit_u8(1) for deserialize_f32 deserialize_f64);
    give!(visit_bool(false) for deserialize_bool);
    give!(visit_str(PLACEHOLDER) for deserialize_str deserialize_string);

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_tuple(1, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_seq(SeqDeserializer::new(std::iter::repeat_n(self, len)))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        if is_spanned(name) {
            return visitor.visit_map(SpannedDeserializer::new(self.clone(), self.0));
        }
        visitor.visit_map(MapDeserializer::new(fields.iter().map(|&field| (field, self.clone()))))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let first = variants.iter().take(1).map(|&variant| (variant, self.clone()));
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(first)))
    }

    serde::forward_to_deserialize_any! {
        char bytes byte_buf option unit unit_struct newtype_struct tuple_struct identifier ignored_any
    }
}
