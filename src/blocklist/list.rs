use alloc::vec::Vec;

use super::UrlEntryKind;
use super::entry::KNOWN_GOOD_MARKER;
use super::keys::{Bounds, Hit, OnHit, Role};
use super::records::Records;
use super::url::Url;
use crate::error::check_limit;
use crate::format::{Body, Reader, Writer};
use crate::ribbon::ADDED_RATE_SHARE;
use crate::{Filter, Header, Key, Kind, Result, StaticFilter, Structure, memory};

/// The most by which a patch multiplies the rate of a [`StaticFilter`].
const PATCHED_RATE_FACTOR: f64 = 1.0 + ADDED_RATE_SHARE;
/// Bounds the work of confirming one URL.
const MAX_CANDIDATES: u64 = 64;

const PATCHED_FLAG: u8 = 1;
const VERSION_2_FLAG: u8 = 2;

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
    /// The false-positive rate for a whole URL, before any patch.
    pub(super) base_rate: f64,
    pub(super) is_patched: bool,
    pub(super) bounds: Bounds,
    pub(super) records: Records,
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
        let mut gather = |hit: Hit| {
            let is_record = matches!(hit, Hit::Record(_));
            memory::push(&mut names, hit.name()?)?;
            // Records come last and are never false positives. One is enough to confirm the URL, so
            // the limit only cuts the names short here, and is no error.
            if is_record {
                return Ok(names.len() as u64 >= MAX_CANDIDATES);
            }
            check_limit("the number of hits", names.len() as u64, MAX_CANDIDATES).map(|()| false)
        };
        url.with_bytes(|url| self.search(url, &mut gather))?;
        Ok(names)
    }

    /// The highest false-positive rate for a URL of up to six labels and six path segments.
    pub fn false_positive_rate(&self) -> f64 {
        (self.base_rate * if self.is_patched { PATCHED_RATE_FACTOR } else { 1.0 }).min(1.0)
    }

    /// Whether it was given known-good URLs. A patch drops them unless it is given them again.
    pub fn has_known_good(&self) -> bool {
        self.records.iter().any(|record| record == KNOWN_GOOD_MARKER)
    }

    /// Whether it has entries of the kind [`Allow`](UrlEntryKind::Allow).
    pub fn has_allowed(&self) -> bool {
        self.records.iter().any(|record| record.kind == UrlEntryKind::Allow)
    }

    /// Whether an exception, an exemption or an allowed entry may unlist some URL of `host`, which is
    /// in canonical form.
    pub fn has_exceptions(&self, host: impl Key) -> bool {
        host.with_bytes(|host| self.records.may_unlist(host))
    }

    fn search(&self, url: &[u8], on_hit: OnHit) -> Result<bool> {
        let url = Url::parse(url)?;
        let verdict = self.records.evaluate(&url)?;
        if verdict.is_allowed {
            return Ok(false);
        }
        let mut probe = |role: Role, key: u64| {
            let filter = &self.filters[role as usize];
            // The parents filter has so few bits a key that checking some of them first saves no
            // time.
            (role == Role::Parents || filter.passes_glance(key)) && filter.contains_hash(key)
        };
        let bounds = self.bounds.without_lists(verdict.excepted_lists);
        if bounds.walk(&url, self.header.seed(), &mut probe, on_hit)? {
            return Ok(true);
        }
        for record in verdict.listings {
            if on_hit(Hit::Record(record))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Structure for UrlBlocklist {
    fn count(&self) -> u64 {
        let count = |role: Role| self.filters[role as usize].count();
        let records = self.records.iter().filter(|record| record.kind.blocks()).count();
        count(Role::Hosts) + count(Role::Paths) + records as u64
    }
}

impl Body for UrlBlocklist {
    const KIND: Kind = Kind::UrlBlocklist;
    const LATEST_VERSION: u8 = 2;

    fn write(&self, body: &mut Writer) {
        body.rate(self.base_rate);
        body.u8(VERSION_2_FLAG | if self.is_patched { PATCHED_FLAG } else { 0 });
        self.bounds.write(body);
        self.records.write(body);
        self.filters.iter().for_each(|filter| filter.write(body));
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (base_rate, flags) = (body.rate(), body.u8());
        body.require(flags & !(PATCHED_FLAG | VERSION_2_FLAG) == 0, "flag");
        let is_patched = flags & PATCHED_FLAG != 0;
        let bounds = Bounds::read(body, flags & VERSION_2_FLAG != 0);
        let records = Records::read(body)?;
        let mut filter = || StaticFilter::read(Header::with_seed(header.seed()), body);
        let filters = [filter()?, filter()?, filter()?];
        Ok(Self { header, base_rate, is_patched, bounds, records, filters })
    }
}

impl_header_and_debug!(UrlBlocklist);
