//! Finding the few records that may cover a URL.
//!
//! A record is filed under its host and one _gram_: four bytes of its text that any URL that it covers
//! must have. Its gram is the one that the fewest others have, so thousands of rules on one host end
//! up apart. A lookup tries each gram of the URL, under each of its hosts that has records.

use alloc::vec::Vec;

use super::UrlEntryKind;
use super::entries::UrlEntries;
use super::entry::{KNOWN_GOOD_NOTE, MAX_HOST_BYTES, UrlEntry};
use super::pattern::Pattern;
use super::url::{Url, suffixes};
use crate::hash::hash_bytes;
use crate::{Result, memory};

/// Stands for the gram of a record that is too short to have one. No real gram is so small.
const NO_GRAM: u32 = 0;
/// Filed under a host, with no record, to say that the host has some.
const ANY_GRAM: u32 = 1;
/// Has the grams that are in so many URLs that they make poor choices, however few records have them.
const COMMON_TEXT: &[u8] = b"http://www.https://.com/.net/.org/index.html?id=.php?";

/// A hash table of chains. It is built on loading, and is no part of a file.
#[derive(Clone, Default, PartialEq)]
pub struct Index {
    /// For each bucket, two bits for each key in it, which turns away nearly all other keys.
    marks: Vec<u64>,
    /// For each bucket, 1 more than the number of its first record, or 0.
    firsts: Vec<u32>,
    /// For each record, the same of the next in its bucket.
    nexts: Vec<u32>,
}

impl Index {
    pub fn new(records: &UrlEntries) -> Result<Self> {
        let text_len: usize = records.iter().map(|record| record.path.len()).sum();
        let mut counts = memory::zeroed::<u8>(text_len + 1)?;
        let common = UrlEntry { host: b"", path: COMMON_TEXT, kind: UrlEntryKind::Plain, list: 0 };
        for_each_key(&common, &mut |key| counts[scaled(key, text_len)] = u8::MAX);
        for record in records.iter() {
            for_each_key(&record, &mut |key| {
                let count = &mut counts[scaled(key, text_len)];
                *count = count.saturating_add(1);
            });
        }

        let len = records.len();
        let (marks, firsts) = (memory::zeroed(len)?, memory::zeroed(len)?);
        let mut index = Self { marks, firsts, nexts: memory::zeroed(len)? };
        for (number, record) in
            records.iter().enumerate().filter(|(_, record)| *record != KNOWN_GOOD_NOTE)
        {
            let host_key = hash_bytes(record.host, 0);
            let mut rarest = (u8::MAX, key_of(host_key, NO_GRAM));
            for_each_key(&record, &mut |key| {
                let count = counts[scaled(key, text_len)];
                if count <= rarest.0 {
                    rarest = (count, key);
                }
            });
            for key in [key_of(host_key, ANY_GRAM), rarest.1] {
                index.marks[scaled(key, len)] |= mark_of(key);
            }
            let first = &mut index.firsts[scaled(rarest.1, len)];
            index.nexts[number] = core::mem::replace(first, number as u32 + 1);
        }
        Ok(index)
    }

    /// The numbers of all the records that cover `url`, and of a few more, each once.
    pub fn candidates(&self, url: &Url) -> Result<Vec<u32>> {
        let mut search = Search { index: self, is_taken: Vec::new(), numbers: Vec::new() };
        let (mut spelling, mut paths) = (None, None);
        for host in [&b""[..]].into_iter().chain(suffixes(&url.host, MAX_HOST_BYTES)) {
            let host_key = hash_bytes(host, 0);
            if !self.may_hold(key_of(host_key, ANY_GRAM)) {
                continue;
            }
            search.take(key_of(host_key, NO_GRAM))?;
            let spelling = match &spelling {
                Some(spelling) => spelling,
                None => spelling.insert(url.spelling()?),
            };
            search.scan(host_key, &spelling.text)?;
            // A record with no host is a pattern that does not look at canonical paths.
            if !host.is_empty() {
                let paths = match &paths {
                    Some(paths) => paths,
                    None => paths.insert(url.paths()?),
                };
                for path in paths.each().iter().filter(|path| !spelling.text.ends_with(path)) {
                    search.scan(host_key, path)?;
                }
            }
        }
        Ok(search.numbers)
    }

    #[inline(always)]
    fn may_hold(&self, key: u64) -> bool {
        self.marks
            .get(scaled(key, self.marks.len()))
            .is_some_and(|marks| !marks & mark_of(key) == 0)
    }
}

struct Search<'a> {
    index: &'a Index,
    /// A bit for each bucket. Without it, a URL that repeats a gram would repeat its records.
    is_taken: Vec<u8>,
    numbers: Vec<u32>,
}

impl Search<'_> {
    #[inline(never)]
    fn scan(&mut self, host_key: u64, text: &[u8]) -> Result<()> {
        let mut gram = 0;
        for &byte in text {
            gram = shifted(gram, byte);
            let key = key_of(host_key, gram);
            if self.index.may_hold(key) {
                self.take(key)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn take(&mut self, key: u64) -> Result<()> {
        let Index { firsts, nexts, .. } = self.index;
        let bucket = scaled(key, firsts.len());
        if !self.index.may_hold(key) || firsts[bucket] == 0 {
            return Ok(());
        }
        if self.is_taken.is_empty() {
            self.is_taken = memory::zeroed(firsts.len().div_ceil(8))?;
        }
        let (taken, bit) = (&mut self.is_taken[bucket / 8], 1 << (bucket % 8));
        let mut link = if *taken & bit == 0 { firsts[bucket] } else { 0 };
        *taken |= bit;
        while let Some(number) = link.checked_sub(1) {
            memory::push(&mut self.numbers, number)?;
            link = nexts[number as usize];
        }
        Ok(())
    }
}

/// Gives the key of each gram of `record`.
fn for_each_key(record: &UrlEntry, take: &mut dyn FnMut(u64)) {
    let is_pattern = record.kind.is_pattern();
    let pattern = Pattern::new(record.path);
    // A gram that spans the end of the host would be missing from a URL that has a port.
    let text = if is_pattern { pattern.after_host().unwrap_or(pattern.body) } else { record.path };
    let (host_key, mut gram) = (hash_bytes(record.host, 0), 0);
    for &byte in text {
        gram = if is_pattern && matches!(byte, b'*' | b'^') { 0 } else { shifted(gram, byte) };
        if gram >> 24 != 0 {
            take(key_of(host_key, gram));
        }
    }
}

/// Setting this bit makes the two cases of a letter one.
#[inline(always)]
fn shifted(gram: u32, byte: u8) -> u32 {
    gram << 8 | u32::from(byte | 0x20)
}

#[inline(always)]
fn key_of(host_key: u64, gram: u32) -> u64 {
    (host_key ^ u64::from(gram)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A number below `len`, from the top half of `key`.
#[inline(always)]
fn scaled(key: u64, len: usize) -> usize {
    (((key >> 32) * len as u64) >> 32) as usize
}

#[inline(always)]
fn mark_of(key: u64) -> u64 {
    1 << (key >> 26 & 63) | 1 << (key >> 20 & 63)
}
