use super::StaticMap;
use super::static_builder::width;
use super::stored::Ribbon;
use super::width::Width;
use crate::error::{Fault, check_option};
use crate::format::check_file_len;
use crate::hash_list::HashList;
use crate::sizing::{check_rate, collision_rate, file_bytes};
use crate::sort::Hashed;
use crate::{ErrorKind, Header, Key, Result, Structure};

const TWO_VALUES: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "entries {expected} and {actual}, counting from 1, give one key two values; give each key one",
);
const TOO_WIDE: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "the value {actual} does not fit in {expected} bits; raise {option}, or leave it out",
);

/// A key's hash, its value, and its place among the entries, by which an error can point to a key that
/// is not kept. The place fills what would be padding.
type Numbered = (u64, u32, u32);

impl Hashed for Numbered {
    fn hash(self) -> u64 {
        self.0
    }

    fn value(self) -> u32 {
        self.1
    }
}

/// Gathers entries for a [`StaticMap`], keeping sixteen bytes of each.
///
/// ```
/// use maybeset::{Header, StaticMapBuilder};
///
/// let mut builder = StaticMapBuilder::with_value_bits(0.01, Some(4), Header::with_seed(7))?;
/// builder.insert("ada", 15)?;
/// assert!(builder.insert("grace", 16).is_err());
/// assert_eq!(builder.build()?.get("ada"), Some(15));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct StaticMapBuilder {
    header: Header,
    rate: f64,
    value_bits: Option<u32>,
    entries: HashList<Numbered>,
    /// Repeats included.
    inserted: u32,
}

impl StaticMapBuilder {
    /// A builder of a map that gives strangers a value at `rate`.
    pub fn new(rate: f64) -> Result<Self> {
        Self::with_value_bits(rate, None, Header::default())
    }

    /// The same, with a seed, metadata and 1 to 32 bits for each value: if `None`, as many as the
    /// largest needs.
    pub fn with_value_bits(rate: f64, value_bits: Option<u32>, header: Header) -> Result<Self> {
        check_rate(rate)?;
        if let Some(bits) = value_bits {
            let is_valid = (1..=u32::BITS).contains(&bits);
            check_option(is_valid, "value_bits", "from 1 to 32", bits)?;
        }
        Ok(Self { header, rate, value_bits, entries: HashList::default(), inserted: 0 })
    }

    /// Adds an entry, unless its value is too wide.
    #[inline]
    pub fn insert(&mut self, key: impl Key, value: u32) -> Result<()> {
        if let Some(bits) = self.value_bits.filter(|&bits| bits_of(value) > bits) {
            return Err(TOO_WIDE.option("value_bits").expected(bits).actual(value).error());
        }
        let place = self.inserted.saturating_add(1);
        self.entries.push((self.header.hash(key), value, place))?;
        self.inserted = place;
        Ok(())
    }

    /// Adds entries, up to the first that is refused.
    pub fn insert_all(&mut self, entries: impl IntoIterator<Item = (impl Key, u32)>) -> Result<()> {
        entries.into_iter().try_for_each(|(key, value)| self.insert(key, value))
    }

    /// About how much memory it holds.
    pub fn memory_bytes(&self) -> u64 {
        self.entries.memory_bytes()
    }

    /// A map of the entries so far, unless a key has two values: the error then has the places of
    /// two such entries, from 1. The builder keeps them.
    pub fn build(&mut self) -> Result<StaticMap> {
        let entries = self.entries.distinct()?;
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(TWO_VALUES.expected(pair[0].2).actual(pair[1].2).error());
        }
        let needed = || bits_of(entries.iter().fold(1, |all, entry| all | entry.1));
        let value_bits = self.value_bits.unwrap_or_else(needed) as u8;
        let count = entries.len() as u64;
        let (values, zero_rate) = Ribbon::build(entries, map_width(count, self.rate, value_bits))?;
        // A stranger gets each of the other values as often as zero.
        let rate = zero_rate * (1_u64 << value_bits) as f64 + collision_rate(count);
        let map = StaticMap {
            header: self.header.clone(),
            value_bits,
            count: count as u32,
            rate,
            values,
        };
        check_file_len(map.byte_len()).map(|()| map)
    }
}

impl StaticMap {
    /// A map of `entries`, with as many bits as the largest value needs. An entry may repeat, but a
    /// key with two values is an error. [`StaticMapBuilder`] has more options.
    pub fn build(entries: impl IntoIterator<Item = (impl Key, u32)>, rate: f64) -> Result<Self> {
        let mut builder = StaticMapBuilder::new(rate)?;
        builder.insert_all(entries)?;
        builder.build()
    }
}

fn bits_of(value: u32) -> u32 {
    u32::BITS - value.leading_zeros()
}

fn map_width(keys: u64, rate: f64, value_bits: u8) -> Width {
    let filter = width(keys, rate);
    Width { columns: filter.columns + value_bits, ..filter }
}

/// About how long the file will be with values of one bit.
pub fn least_byte_len(keys: u64, rate: f64) -> Result<u64> {
    /// The value bits, the count and the rate.
    const FIXED_BYTES: u64 = 13;
    file_bytes(FIXED_BYTES + Ribbon::likely_byte_len(keys, map_width(keys, rate, 1)))
}

impl_debug!(StaticMapBuilder: header, rate, value_bits);
