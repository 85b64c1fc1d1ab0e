//! Adblock exceptions, and the rules that they can cancel, stored exactly.
//!
//! Such a rule is here instead of in a filter. If another list has the same entry, that one is in the
//! filter, or here under its own list's number, so no exception reaches beyond its list.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use super::entries::UrlEntries;
use super::entry::{MAX_HOST_BYTES, UrlEntry, UrlEntryKind, compare_hosts, lower_case};
use super::url::{Url, suffixes};
use crate::error::check_limit;
use crate::format::{Reader, Writer};
use crate::sort::sorted;
use crate::{Result, memory};

const MAX_LISTS: usize = 256;

/// Exceptions and rules, in order.
#[derive(Clone, Default, PartialEq)]
pub struct Exceptions(UrlEntries);

impl Exceptions {
    fn new(entries: Vec<UrlEntry>) -> Result<Self> {
        let mut distinct = Self::default();
        for entry in &sorted(entries) {
            if distinct.ends_before(entry) {
                distinct.0.push(entry)?;
            }
        }
        Ok(distinct)
    }

    fn ends_before(&self, entry: &UrlEntry) -> bool {
        self.0.len().checked_sub(1).is_none_or(|last| self.0.get(last) < *entry)
    }

    /// Takes in one list's exceptions and the rules that they overlap. Its other entries go to `rest`.
    pub fn take_from(&mut self, list: &UrlEntries, rest: &mut UrlEntries) -> Result<()> {
        let exceptions =
            Self::new(memory::collect(list.iter().filter(|entry| entry.kind.is_exception()))?)?;
        let mut is_taken = memory::zeroed::<bool>(exceptions.0.len())?;
        let mut taken = Vec::new();
        for entry in list.iter() {
            if entry.kind == UrlEntryKind::Rule
                && exceptions.take_overlaps(&entry, &mut is_taken, &mut taken)?
            {
                memory::push(&mut taken, entry)?;
            } else if !entry.kind.is_exception() {
                rest.push(&entry)?;
            }
        }

        if taken.is_empty() {
            return Ok(());
        }
        let number = self.0.iter().map(|entry| usize::from(entry.list) + 1).max().unwrap_or(0);
        check_limit("the number of lists with exceptions", number as u64 + 1, MAX_LISTS as u64)?;
        let numbered = taken.into_iter().map(|entry| UrlEntry { list: number as u8, ..entry });
        *self = Self::new(memory::collect(numbered.chain(self.0.iter()))?)?;
        Ok(())
    }

    /// Takes the entries that may share a URL with `rule`, each once, and says whether there are any.
    fn take_overlaps<'a>(
        &'a self,
        rule: &UrlEntry,
        is_taken: &mut [bool],
        taken: &mut Vec<UrlEntry<'a>>,
    ) -> Result<bool> {
        let mut is_any = false;
        let subdomains = self.run_of(&memory::joined(&[b".", rule.host])?, <[u8]>::ends_with);
        for index in subdomains.chain(self.of_host_and_parents(rule.host)) {
            let entry = self.0.get(index);
            if entry.path.starts_with(rule.path) || rule.path.starts_with(entry.path) {
                is_any = true;
                if !mem::replace(&mut is_taken[index], true) {
                    memory::push(taken, entry)?;
                }
            }
        }
        Ok(is_any)
    }

    /// The indexes of the entries whose hosts cover `host`.
    fn of_host_and_parents(&self, host: &[u8]) -> impl Iterator<Item = usize> {
        suffixes(host, MAX_HOST_BYTES).flat_map(|suffix| self.run_of(suffix, <[u8]>::eq))
    }

    /// The indexes from where `host` would be sorted, for as long as `belong(their host, host)` holds.
    fn run_of(&self, host: &[u8], belong: fn(&[u8], &[u8]) -> bool) -> Range<usize> {
        let start = self.0.partition_point(|entry| compare_hosts(entry.host, host).is_lt());
        let mut end = start;
        while end < self.0.len() && belong(self.0.get(end).host, host) {
            end += 1;
        }
        start..end
    }

    pub fn rules(&self) -> impl Iterator<Item = UrlEntry<'_>> {
        self.0.iter().filter(|entry| !entry.kind.is_exception())
    }

    /// A rule that covers `url` and is not cancelled.
    pub fn rule_for(&self, url: &Url) -> Result<Option<UrlEntry<'_>>> {
        if self.0.len() == 0 {
            return Ok(None);
        }
        let mut of_its_hosts = Vec::new();
        for index in self.of_host_and_parents(&url.host) {
            memory::push(&mut of_its_hosts, self.0.get(index))?;
        }
        if of_its_hosts.is_empty() {
            return Ok(None);
        }
        for path in url.paths()?.each() {
            let path = lower_case(path)?;
            let mut is_excepted = [false; MAX_LISTS];
            for entry in &of_its_hosts {
                is_excepted[usize::from(entry.list)] |=
                    entry.kind.is_exception() && entry.covers(&path);
            }
            // An exception that covers the path has just marked its own list, so this is a rule.
            let blocks =
                |entry: &&UrlEntry| !is_excepted[usize::from(entry.list)] && entry.covers(&path);
            if let Some(rule) = of_its_hosts.iter().find(blocks) {
                return Ok(Some(*rule));
            }
        }
        Ok(None)
    }

    pub fn write(&self, body: &mut Writer) {
        body.u32(self.0.len() as u32);
        for entry in self.0.iter() {
            body.u8(entry.list);
            body.u8(entry.kind as u8);
            body.u8(entry.host.len() as u8);
            body.u16(entry.path.len() as u16);
            body.bytes(entry.host);
            body.bytes(entry.path);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let mut entries = Self::default();
        for _ in 0..body.u32() {
            let (list, kind) = (body.u8(), UrlEntryKind::from_code(body.u8()));
            let (host_len, path_len) = (body.u8(), body.u16());
            let url = body.table(u64::from(host_len) + u64::from(path_len));
            body.status()?;
            let (host, path) = url.split_at(host_len.into());
            let entry = UrlEntry { host, path, kind, list };
            let is_valid = (kind == UrlEntryKind::Rule || kind.is_exception())
                && path.first() == Some(&b'/')
                && entries.ends_before(&entry);
            body.require(is_valid, "exception");
            entries.0.push(&entry)?;
        }
        Ok(entries)
    }
}
