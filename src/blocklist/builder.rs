use alloc::vec::Vec;

use super::entries::UrlEntries;
use super::entry::KNOWN_GOOD_MARKER;
use super::keys::{Bounds, Hit, Role, key_of, parent_keys};
use super::pattern::Pattern;
use super::placement::place;
use super::records::Records;
use super::texts::Texts;
use super::url::Url;
use super::{UrlBaseKeys, UrlBlocklist, UrlEntryKind};
use crate::format::check_file_len;
use crate::ribbon::BASE_RATE_SHARE;
use crate::sizing::check_rate;
use crate::sort::sort_distinct;
use crate::{Header, Key, Result, StaticBuilder, Structure, memory};

/// Gathers the entries of a [`UrlBlocklist`], from one list or several.
///
/// ```
/// use maybeset::{UrlBlocklistBuilder, UrlEntryKind};
///
/// let mut builder = UrlBlocklistBuilder::new(1e-6)?;
/// builder.insert(UrlEntryKind::Rule, "pages.example")?;
/// builder.insert(UrlEntryKind::Exception, "help.pages.example")?;
/// builder.end_list()?;
/// builder.insert(UrlEntryKind::Plain, "help.pages.example/trap")?;
/// let list = builder.build()?;
/// assert!(list.contains("pages.example")? && list.contains("help.pages.example/trap")?);
/// assert!(!list.contains("help.pages.example")?);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub struct UrlBlocklistBuilder {
    pub(super) header: Header,
    rate: f64,
    /// The entries of the current list. They wait until it ends, because an exception that comes
    /// later decides whether an entry goes into a filter or becomes a record.
    pending: UrlEntries,
    pub(super) filtered: UrlEntries,
    pub(super) records: UrlEntries,
    /// URLs that must not be false positives: the caller's, and those of exceptions and exemptions.
    known_good: Texts,
    was_given_known_good: bool,
}

impl UrlBlocklistBuilder {
    /// A builder of a list that flags unlisted URLs at `rate`.
    pub fn new(rate: f64) -> Result<Self> {
        Self::with_header(rate, Header::default())
    }

    /// The same, with a seed and metadata.
    pub fn with_header(rate: f64, header: Header) -> Result<Self> {
        check_rate(rate)?;
        let (pending, filtered, records, known_good, was_given_known_good) = Default::default();
        Ok(Self { header, rate, pending, filtered, records, known_good, was_given_known_good })
    }

    /// Adds an entry to the current list. A host of one label is refused.
    pub fn insert(&mut self, kind: UrlEntryKind, url: impl Key) -> Result<()> {
        let entry = url.with_bytes(|url| self.pending.add(kind, url))?;
        if kind.is_pattern() {
            return Ok(());
        }
        if kind.is_exception() || kind == UrlEntryKind::Exemption {
            self.known_good.push(&[entry.host, entry.path])?;
        }
        if let Some(unescaped) = entry.with_query_unescaped()? {
            self.pending.add(kind, &unescaped)?;
        }
        Ok(())
    }

    /// Ends the current list. An exception cancels only rules of the same list.
    pub fn end_list(&mut self) -> Result<()> {
        self.end_list_visiting(&mut |_| Ok(()))
    }

    /// Like [`end_list`](Self::end_list), and gives the [`names`](Self::names) of that list alone.
    pub fn end_named_list(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut names = Vec::new();
        self.end_list_visiting(&mut |hit| memory::push(&mut names, hit.name()?))?;
        Ok(names)
    }

    fn end_list_visiting(&mut self, visit: &mut dyn FnMut(Hit) -> Result<()>) -> Result<()> {
        // `pending` is cleared last, so that a build after an error still includes its entries.
        let earlier = self.filtered.len();
        let records = place(&self.pending, &self.records, &mut self.filtered)?;
        for index in earlier..self.filtered.len() {
            visit(Hit::Filtered(self.filtered.get(index)))?;
        }
        for record in records.iter().filter(|record| record.kind.blocks()) {
            visit(Hit::Record(*record))?;
        }
        if !records.is_empty() {
            self.records = self.records.merged_with(records)?;
        }
        self.pending = UrlEntries::default();
        Ok(())
    }

    /// Adds a URL that must never be a false positive. If an entry covers it, it is still listed.
    pub fn insert_known_good(&mut self, url: impl Key) -> Result<()> {
        // An invalid URL is refused here. Once stored, it would make every build fail.
        url.with_bytes(|url| Url::parse(url).and_then(|_| self.known_good.push(&[url])))?;
        self.was_given_known_good = true;
        Ok(())
    }

    /// Whether a [pattern](UrlEntryKind::PatternRule) matches `url`. Use it to check that a pattern
    /// does not block too much before adding it.
    pub fn pattern_matches(pattern: &[u8], url: &[u8]) -> Result<bool> {
        Ok(Pattern::new(pattern).matches(&Url::parse(url)?.match_text()?))
    }

    /// About how much memory it holds.
    pub fn memory_bytes(&self) -> u64 {
        (self.pending.memory_bytes()
            + self.filtered.memory_bytes()
            + self.records.memory_bytes()
            + self.known_good.memory_bytes()) as u64
    }

    /// Ends the current list, and builds. The builder keeps its entries.
    pub fn build(&mut self) -> Result<UrlBlocklist> {
        let base_rate = self.rate * BASE_RATE_SHARE;
        let (bounds, [mut hosts, mut parents, mut paths]) =
            self.filter_builders(base_rate, &Texts::default(), &[])?;
        let filters = [hosts.build()?, parents.build()?, paths.build()?];
        let (header, records) = (self.header.clone(), self.finished_records()?);
        let list = UrlBlocklist { header, base_rate, is_patched: false, bounds, records, filters };
        check_file_len(list.byte_len()).map(|()| list)
    }

    /// Ends the current list, and names every entry as [`UrlBlocklist::candidates`] does.
    pub fn names(&mut self) -> Result<Vec<Vec<u8>>> {
        self.end_list()?;
        let mut names = Vec::new();
        for entry in self.filtered.iter() {
            memory::push(&mut names, Hit::Filtered(entry).name()?)?;
        }
        for record in self.records.iter().filter(|record| record.kind.blocks()) {
            memory::push(&mut names, Hit::Record(record).name()?)?;
        }
        Ok(names)
    }

    /// Ends the current list, and gives what a later patch needs to know of these entries.
    pub fn base_keys(&mut self) -> Result<UrlBaseKeys> {
        self.end_list()?;
        let mut keys: [Vec<u64>; 3] = Default::default();
        for entry in self.filtered.iter() {
            let (role, key) = key_of(&entry, self.header.seed());
            memory::push(&mut keys[role as usize], key)?;
            for parent in parent_keys(&entry, key, self.header.seed()) {
                memory::push(&mut keys[Role::Parents as usize], parent)?;
            }
        }
        UrlBaseKeys::new(keys)
    }

    /// The records of the lists that have ended.
    pub(super) fn finished_records(&self) -> Result<Records> {
        let marker = memory::collect(self.was_given_known_good.then_some(KNOWN_GOOD_MARKER))?;
        Records::new(self.records.merged_with(marker)?)
    }

    /// The builders of the filters, in which no known-good or `removed` URL meets a false positive.
    ///
    /// For a patch, `old_parents` are the keys in the base's parents filter. A key that is no
    /// longer needed only slows a lookup, but removing it would make the patch larger. So it is
    /// kept, unless the lookup of a known-good URL probes it.
    pub(super) fn filter_builders(
        &mut self,
        rate: f64,
        removed: &Texts,
        old_parents: &[u64],
    ) -> Result<(Bounds, [StaticBuilder; 3])> {
        let seed = self.header.seed();
        let mut builders = self.base_keys()?.filter_builders(rate, seed)?;
        let mut bounds = Bounds::default();
        self.filtered.iter().for_each(|entry| bounds.extend_to(&entry));

        let mut good_parents = Vec::new();
        for url in self.known_good.iter() {
            for (role, key) in bounds.probes(url, seed)? {
                builders[role as usize].insert_absent_hash(key)?;
                if role == Role::Parents {
                    memory::push(&mut good_parents, key)?;
                }
            }
        }
        for url in removed.iter() {
            for (role, key) in bounds.probes(url, seed)? {
                builders[role as usize].insert_absent_hash(key)?;
            }
        }
        sort_distinct(&mut good_parents)?;
        for key in old_parents.iter().filter(|key| good_parents.binary_search(key).is_err()) {
            builders[Role::Parents as usize].insert_hash(*key)?;
        }
        Ok((bounds, builders))
    }
}

impl UrlBlocklist {
    /// A list of plain `entries`. [`UrlBlocklistBuilder`] has more options.
    pub fn build(entries: impl IntoIterator<Item: Key>, rate: f64) -> Result<Self> {
        let mut builder = UrlBlocklistBuilder::new(rate)?;
        entries.into_iter().try_for_each(|url| builder.insert(UrlEntryKind::Plain, url))?;
        builder.build()
    }
}

impl_debug!(UrlBlocklistBuilder: header, rate);
