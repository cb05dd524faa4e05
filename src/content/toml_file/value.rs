//! Hands parsed TOML to serde, with the mistakes found so far patched over.

use std::marker::PhantomData;
use std::ops::Range;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde::de::{MapAccess, SeqAccess, Unexpected};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::patches::{Mistake, Patch, Patches, address};
use super::placeholder::Placeholder;

type Value<'a> = Spanned<DeValue<'a>>;

/// One value of the file.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    value: &'a Value<'a>,
    /// The key that it is under, or that its list is under. The whole file has none.
    key: Option<&'a str>,
    patches: &'a Patches<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(root: &'a Value<'a>, patches: &'a Patches<'a>) -> Self {
        Self { value: root, key: None, patches }
    }

    fn locate(self, mistake: Mistake) -> Mistake {
        mistake.at(address(self.value), self.key.map(|_| self.value.span().start), self.key)
    }

    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mistake> {
        let read = match self.patches.of(address(self.value)).contains(&Patch::Replace) {
            true => seed.deserialize(Placeholder(self.value.span())),
            false => seed.deserialize(self),
        };
        read.map_err(|mistake| self.locate(mistake))
    }

    fn entries(self, table: &'a DeTable<'a>) -> Entries<'a> {
        let added = self.patches.of(address(self.value)).iter();
        Entries { reader: self, table, written: table.iter(), added, due: None }
    }

    fn visit_list<'de, V: Visitor<'de>>(
        self,
        list: &'a [Value<'a>],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let mut items = Items { reader: self, rest: list.iter() };
        let value = visitor.visit_seq(&mut items)?;
        if let Some(extra) = items.rest.as_slice().first() {
            let used = list.len() - items.rest.len();
            let cause = format!("only the first {used} of `{}` are used", self.key.unwrap_or(""));
            let warning = self.patches.lines.at(extra.span().start).problem(cause);
            self.patches.warnings.borrow_mut().push(warning.remedy("remove the rest"));
        }
        Ok(value)
    }
}

impl<'de> IntoDeserializer<'de, Mistake> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let refuse = |what, visitor: V| de::Error::invalid_type(Unexpected::Other(what), &visitor);
        let read = match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Boolean(truth) => visitor.visit_bool(*truth),
            DeValue::Integer(number) => {
                match i64::from_str_radix(number.as_str(), number.radix()) {
                    Ok(number) => visitor.visit_i64(number),
                    Err(_) => Err(refuse("so large", visitor)),
                }
            }
            DeValue::Float(number) => {
                visitor.visit_f64(number.as_str().parse().unwrap_or(f64::NAN))
            }
            DeValue::Datetime(_) => Err(refuse("a date or time", visitor)),
            DeValue::Array(list) => self.visit_list(list, visitor),
            DeValue::Table(table) => visitor.visit_map(self.entries(table)),
        };
        read.map_err(|mistake| self.locate(mistake))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.value.get_ref() {
            _ if is_spanned(name) => {
                visitor.visit_map(SpannedDeserializer::new(self, self.value.span()))
            }
            // serde would take these tables for the values of the keys, in order.
            DeValue::Array(list) if list.first().is_some_and(|it| it.get_ref().is_table()) => {
                let wanted = "one table, with single brackets around its name";
                Err(de::Error::invalid_type(Unexpected::Seq, &wanted))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        if self.value.get_ref().is_table() {
            let wanted = "a list in [ ], or double brackets around the table's name";
            return Err(de::Error::invalid_type(Unexpected::Map, &wanted));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.value.get_ref() {
            DeValue::Table(table) if table.is_empty() => visitor.visit_unit(),
            DeValue::Array(list) if list.is_empty() => visitor.visit_unit(),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.value.get_ref() {
            DeValue::String(name) => visitor.visit_enum(name.as_ref().into_deserializer()),
            DeValue::Table(table) if table.len() == 1 => {
                let read = visitor.visit_enum(MapAccessDeserializer::new(self.entries(table)));
                // A wrong name cannot be left out, as a key can, so the whole value is replaced.
                read.map_err(|mistake| match &mistake.site {
                    Some(site) if table.keys().any(|name| address(name) == site.address) => {
                        de::Error::custom(mistake.message)
                    }
                    _ => mistake,
                })
            }
            _ => {
                self.deserialize_any(Refuse(format!("one of {}", variants.join(", ")), PhantomData))
            }
        }
    }

    serde::forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf map
        unit_struct tuple tuple_struct identifier ignored_any
    }
}

/// Takes no value, and says what was wanted.
struct Refuse<T>(String, PhantomData<T>);

impl<T> Visitor<'_> for Refuse<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

struct Items<'a> {
    reader: Reader<'a>,
    rest: std::slice::Iter<'a, Value<'a>>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        self.rest.next().map(|value| Reader { value, ..self.reader }.read(seed)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.rest.len())
    }
}

/// A table's keys as they are written, and then those that it lacks.
struct Entries<'a> {
    reader: Reader<'a>,
    table: &'a DeTable<'a>,
    written: toml::map::Iter<'a, Spanned<DeString<'a>>, Value<'a>>,
    added: std::slice::Iter<'a, Patch>,
    /// The entry whose key was given last, if it is a written one.
    due: Option<(&'a Spanned<DeString<'a>>, &'a Value<'a>)>,
}

impl Entries<'_> {
    /// Whether `key` is the first in the table to be taken for `meant`.
    fn stands_for(&self, key: &Spanned<DeString>, meant: &'static str) -> bool {
        let is_taken = |other: &&Spanned<DeString>| {
            self.reader.patches.of(address(*other)) == [Patch::Rename(Some(meant))]
        };
        !self.table.contains_key(meant) && self.table.keys().find(is_taken) == Some(key)
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        while let Some((key, value)) = self.written.next() {
            let name: &str = match *self.reader.patches.of(address(key)) {
                [] => key.get_ref(),
                [Patch::Rename(Some(meant))] if self.stands_for(key, meant) => meant,
                _ => continue,
            };
            self.due = Some((key, value));
            let read = seed.deserialize(Key(name, key.span()));
            return read.map(Some).map_err(|mut mistake| {
                if mistake.patch == Patch::Replace {
                    mistake.patch = Patch::Rename(None);
                }
                mistake.at(address(key), Some(key.span().start), self.reader.key)
            });
        }
        self.due = None;
        match self.added.next() {
            Some(Patch::Add(name)) => seed.deserialize(Key(name, 0..0)).map(Some),
            _ => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mistake> {
        let Some((key, value)) = self.due else {
            return seed.deserialize(Placeholder(self.reader.value.span()));
        };
        let patches = self.reader.patches;
        let before = patches.applied.get();
        let read = Reader { value, key: Some(key.get_ref()), patches }.read(seed);
        if patches.applied.get() > before {
            patches.flawed_keys.borrow_mut().insert(key.span().start);
        }
        read
    }
}

/// A key, which can give its span.
struct Key<'a>(&'a str, Range<usize>);

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_str(self.0)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_map(SpannedDeserializer::new(self.0, self.1))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        visitor.visit_enum(self.0.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf map seq option
        unit unit_struct newtype_struct tuple tuple_struct identifier ignored_any
    }
}
