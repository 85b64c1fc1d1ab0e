use alloc::vec::Vec;

use super::exceptions::Exceptions;
use super::keys::{Found, IsEnough, Reach, Role};
use super::url::Url;
use crate::error::check_limit;
use crate::format::{Body, Reader, Writer};
use crate::ribbon::ADDED_RATE_SHARE;
use crate::{Filter, Header, Key, Kind, Result, StaticFilter, Structure, memory};

/// The most by which a patch multiplies the rate of a [`StaticFilter`].
pub(super) const PATCHED_RATE_FACTOR: f64 = 1.0 + ADDED_RATE_SHARE;
/// Bounds the work of confirming one URL.
const MAX_CANDIDATES: u64 = 64;

/// A blocklist of hosts, directories and pages.
///
/// Give it URLs as a WHATWG parser serializes them, so that the host checked is the one a browser
/// visits: it does not itself convert Unicode hosts, backslashes or odd spellings of IP addresses.
/// The scheme may be left out.
///
/// ```
/// use maybeset::UrlBlocklist;
///
/// let list = UrlBlocklist::build(["bad.example", "https://files.example/virus.exe"], 1e-6)?;
/// assert!(list.contains("https://www.bad.example/login")?);
/// assert!(list.contains("http://files.example/%76irus.exe?now")?);
/// assert!(!list.contains("https://files.example/")?);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct UrlBlocklist {
    pub(super) header: Header,
    /// For a whole URL, before any patch.
    pub(super) base_rate: f64,
    pub(super) is_patched: bool,
    pub(super) reach: Reach,
    pub(super) exceptions: Exceptions,
    /// One for each [`Role`], in that order.
    pub(super) filters: [StaticFilter; 3],
}

impl UrlBlocklist {
    /// `false` means that `url` is certainly not listed, and `true` that it very likely is.
    pub fn contains(&self, url: impl Key) -> Result<bool> {
        url.with_bytes(|url| self.search(url, &mut |_| Ok(true)))
    }

    /// The names of the entries that seem to cover `url`. It is truly listed if any of them is among
    /// the builder's [`names`](crate::UrlBlocklistBuilder::names).
    pub fn candidates(&self, url: impl Key) -> Result<Vec<Vec<u8>>> {
        let mut names = Vec::new();
        let mut gather = |found: Found| {
            check_limit("the number of hits", names.len() as u64 + 1, MAX_CANDIDATES)?;
            memory::push(&mut names, found.name()?).map(|()| false)
        };
        url.with_bytes(|url| self.search(url, &mut gather))?;
        Ok(names)
    }

    /// The most often that it flags an unlisted URL of up to six labels and six path segments.
    pub fn false_positive_rate(&self) -> f64 {
        (self.base_rate * if self.is_patched { PATCHED_RATE_FACTOR } else { 1.0 }).min(1.0)
    }

    fn search(&self, url: &[u8], is_enough: IsEnough) -> Result<bool> {
        let url = Url::parse(url)?;
        let mut holds = |role: Role, key: u64| {
            let filter = &self.filters[role as usize];
            // The filter of parents has so few columns that a glance at some would save no time.
            (role == Role::Parents || filter.passes_glance(key)) && filter.contains_hash(key)
        };
        if self.reach.walk(&url, self.header.seed(), &mut holds, is_enough)? {
            return Ok(true);
        }
        self.exceptions.rule_for(&url)?.map_or(Ok(false), |rule| is_enough(Found::Exact(rule)))
    }
}

impl Structure for UrlBlocklist {
    fn count(&self) -> u64 {
        let count = |role: Role| self.filters[role as usize].count();
        count(Role::Hosts) + count(Role::Paths) + self.exceptions.rules().count() as u64
    }
}

impl Body for UrlBlocklist {
    const KIND: Kind = Kind::UrlBlocklist;

    fn write(&self, body: &mut Writer) {
        body.rate(self.base_rate);
        body.u8(self.is_patched.into());
        self.reach.write(body);
        self.exceptions.write(body);
        self.filters.iter().for_each(|filter| filter.write(body));
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (base_rate, patched, reach) = (body.rate(), body.u8(), Reach::read(body));
        body.require(patched <= 1, "flag");
        let exceptions = Exceptions::read(body)?;
        let mut filter = || StaticFilter::read(Header::with_seed(header.seed()), body);
        let filters = [filter()?, filter()?, filter()?];
        Ok(Self { header, base_rate, is_patched: patched == 1, reach, exceptions, filters })
    }
}

impl_header_and_debug!(UrlBlocklist);
