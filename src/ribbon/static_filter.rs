use super::parity::{CHEAP_COLUMNS, HAS_SIMD};
use super::separator::Separator;
use super::stored::Ribbon;
use crate::format::{Body, Reader, Writer};
use crate::hash::remix;
use crate::streams::PATCH_ADDED;
use crate::{Filter, Header, Kind, Result, Structure};

/// The most that a patch's new members add to the rate, as a share of the base's.
pub const ADDED_RATE_SHARE: f64 = 0.1;
/// A patch raises the rate, so a base is built for this fraction of the rate that was asked for.
pub const BASE_RATE_SHARE: f64 = 0.9;
const _: () = assert!(BASE_RATE_SHARE * (1.0 + ADDED_RATE_SHARE) <= 1.0);

/// The smallest filter, for keys that are all known when it is built.
///
/// Its bytes depend on the set of keys, and not on their order or repeats.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::StaticFilter;
///
/// let filter = StaticFilter::build(0..100_000, 0.01)?;
/// assert!(filter.contains(42));
/// assert!(filter.byte_len() < 85_000);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct StaticFilter {
    pub(super) header: Header,
    /// A hash of `members` and its keys, by which a patch names its base.
    pub(super) base_id: u64,
    pub(super) count: u32,
    /// The rate of `members`; if that is empty, the rate that was asked for.
    pub(super) base_rate: f64,
    /// Inside are the keys that pass a ribbon but must answer "no"; outside are the members.
    pub(super) exclusions: Separator,
    /// The members that a patch brought.
    pub(super) added: Ribbon,
    pub(super) members: Ribbon,
}

impl StaticFilter {
    /// A quick test of a few columns, which every member passes and most strangers fail. It saves time
    /// where there are many columns and nearly every answer is "no".
    #[inline(always)]
    pub(crate) fn passes_glance(&self, hash: u64) -> bool {
        self.members.starts_with_zeros(hash, CHEAP_COLUMNS)
            || (!self.added.layers.is_empty()
                && self.added.starts_with_zeros(remix(hash, PATCH_ADDED), CHEAP_COLUMNS))
    }

    /// The answer for `hash`, given that of `members`.
    #[inline(always)]
    fn amended(&self, hash: u64, passes_members: bool) -> bool {
        // No short circuit: a branch on the answer is mispredicted whenever answers are mixed.
        (passes_members | self.is_added(hash)) & !self.exclusions.is_inside(hash)
    }

    #[inline(always)]
    pub(super) fn is_added(&self, hash: u64) -> bool {
        !self.added.layers.is_empty() && self.added.contains(remix(hash, PATCH_ADDED))
    }
}

impl Structure for StaticFilter {
    fn count(&self) -> u64 {
        self.count.into()
    }
}

impl Filter for StaticFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.amended(hash, self.members.contains(hash))
    }

    #[inline]
    fn contains_hashes(&self, hashes: &[u64], answers: &mut [bool]) {
        // The modules without SIMD are those that must be smallest, and do without a second probe.
        if !HAS_SIMD {
            return answers
                .iter_mut()
                .zip(hashes)
                .for_each(|(answer, &hash)| *answer = self.contains_hash(hash));
        }
        self.members.contains_each(hashes, answers);
        if self.added.layers.is_empty() && self.exclusions.is_empty() {
            return;
        }
        for (answer, &hash) in answers.iter_mut().zip(hashes) {
            *answer = self.amended(hash, *answer);
        }
    }

    fn false_positive_rate(&self) -> f64 {
        let share = |ribbon: &Ribbon, share| if ribbon.layers.is_empty() { 0.0 } else { share };
        let shares = share(&self.members, 1.0) + share(&self.added, ADDED_RATE_SHARE);
        (self.base_rate * shares).min(1.0)
    }
}

impl Body for StaticFilter {
    const KIND: Kind = Kind::Static;

    fn write(&self, body: &mut Writer) {
        body.u64(self.base_id);
        body.u32(self.count);
        body.rate(self.base_rate);
        self.exclusions.write(body);
        self.added.write(body);
        self.members.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (base_id, count, base_rate) = (body.u64(), body.u32(), body.rate());
        let exclusions = Separator::read(body);
        let (added, members) = (Ribbon::read(body), Ribbon::read(body));
        Ok(Self { header, base_id, count, base_rate, exclusions, added, members })
    }
}

impl_header_and_debug!(StaticFilter);
