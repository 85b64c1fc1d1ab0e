use super::stored::Ribbon;
use crate::format::{Body, Reader, Writer};
use crate::{Filter, Header, Key, Kind, Result, Structure};

/// A fixed map from keys to small whole numbers, which stores no keys.
///
/// A key that it was built with always gets its value. Any other gets `None`, or at the
/// false-positive rate an arbitrary value.
///
/// ```
/// use maybeset::StaticMap;
///
/// let ports = StaticMap::build([("http", 80), ("https", 443)], 0.001)?;
/// assert_eq!(ports.get("https"), Some(443));
/// assert_eq!(ports.get("gopher"), None);
/// assert_eq!(ports.value_bits(), 9);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct StaticMap {
    pub(super) header: Header,
    pub(super) value_bits: u8,
    pub(super) count: u32,
    pub(super) rate: f64,
    /// The low columns hold the value. The others are zero for a member, as in a filter.
    pub(super) values: Ribbon,
}

impl StaticMap {
    /// The value of `key`.
    #[inline]
    pub fn get(&self, key: impl Key) -> Option<u32> {
        self.get_hash(self.header.hash(key))
    }

    /// Like [`get`](Self::get), for a key hashed by [`Header::hash`].
    #[inline]
    pub fn get_hash(&self, hash: u64) -> Option<u32> {
        let value = self.values.get(hash)?;
        (value >> self.value_bits == 0).then_some(value as u32)
    }

    /// How many bits each value has.
    pub fn value_bits(&self) -> u32 {
        self.value_bits.into()
    }
}

impl Structure for StaticMap {
    fn count(&self) -> u64 {
        self.count.into()
    }
}

impl Filter for StaticMap {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.get_hash(hash).is_some()
    }

    fn false_positive_rate(&self) -> f64 {
        self.rate
    }
}

impl Body for StaticMap {
    const KIND: Kind = Kind::StaticMap;

    fn write(&self, body: &mut Writer) {
        body.u8(self.value_bits);
        body.u32(self.count);
        body.rate(self.rate);
        self.values.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (value_bits, count, rate) = (body.u8(), body.u32(), body.rate());
        body.require((1..=u32::BITS).contains(&value_bits.into()), "value bits");
        Ok(Self { header, value_bits, count, rate, values: Ribbon::read(body) })
    }
}

impl_header_and_debug!(StaticMap);
