use super::StaticBuilder;
use super::separator::Separator;
use super::stored::Ribbon;
use super::width::Width;
use crate::format::{Body, Reader, Writer, check_file_len};
use crate::sizing::{file_bytes, whole_bits};
use crate::{Filter, Header, Key, Kind, Result, Structure, memory};

/// A set with no wrong answer for any key that it was built from, member or not.
///
/// Any other key passes at a false-positive rate, as with a filter. [`StaticBuilder::build_exact`]
/// has more options.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::ExactSet;
///
/// let revoked = ExactSet::build(0..1000, 1000..70_000, 0.01)?;
/// assert!((0..70_000).all(|serial| revoked.contains(serial) == (serial < 1000)));
/// assert!(revoked.byte_len() < 1200);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct ExactSet {
    header: Header,
    count: u32,
    rate: f64,
    /// Has the members inside, and the known non-members outside.
    separator: Separator,
}

impl ExactSet {
    /// A set of `members`. A key in both lists is a member, and one in neither passes at `rate` or
    /// less. If no such key will be asked for, a rate of 0.5 gives the smallest set.
    pub fn build(
        members: impl IntoIterator<Item: Key>,
        non_members: impl IntoIterator<Item: Key>,
        rate: f64,
    ) -> Result<Self> {
        let mut builder = StaticBuilder::new(rate)?;
        builder.insert_all(members)?;
        non_members.into_iter().try_for_each(|key| builder.insert_absent(key))?;
        builder.build_exact()
    }
}

impl StaticBuilder {
    /// An [`ExactSet`] of the keys so far, whose non-members are the absent keys. It is smaller than
    /// the filter of [`build`](Self::build) when many of those would otherwise pass.
    pub fn build_exact(&mut self) -> Result<ExactSet> {
        let members = self.members.distinct()?;
        let absent = self.absent.distinct()?.iter().copied();
        let others = memory::collect(absent.filter(|hash| members.binary_search(hash).is_err()))?;
        let (separator, rate) = Separator::with_sieve(members, &others, sieve_columns(self.rate))?;
        let (header, count) = (self.header.clone(), members.len() as u32);
        let set = ExactSet { header, count, rate, separator };
        check_file_len(set.byte_len()).map(|()| set)
    }
}

/// The fewest columns for the separator's sieve that keep `rate`. Its one-bit verdict turns away half
/// of the strangers that pass the sieve, which saves a column.
fn sieve_columns(rate: f64) -> u8 {
    whole_bits(rate) - 1
}

/// About how long the file will be with few non-members.
pub fn least_byte_len(members: u64, rate: f64) -> Result<u64> {
    /// The count and the rate.
    const FIXED_BYTES: u64 = 12;
    let ribbon = |columns| Ribbon::likely_byte_len(members, Width::whole(columns));
    file_bytes(FIXED_BYTES + ribbon(sieve_columns(rate)) + ribbon(1))
}

impl Structure for ExactSet {
    fn count(&self) -> u64 {
        self.count.into()
    }
}

impl Filter for ExactSet {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.separator.is_inside(hash)
    }

    fn false_positive_rate(&self) -> f64 {
        self.rate
    }
}

impl Body for ExactSet {
    const KIND: Kind = Kind::ExactSet;

    fn write(&self, body: &mut Writer) {
        body.u32(self.count);
        body.rate(self.rate);
        self.separator.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        Ok(Self { header, count: body.u32(), rate: body.rate(), separator: Separator::read(body) })
    }
}

impl_header_and_debug!(ExactSet);
