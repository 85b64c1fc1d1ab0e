//! Finding the few records that may cover a URL.
//!
//! A record is indexed by its host and one _gram_: four consecutive bytes of its text, which every
//! URL that it covers must contain. The rarest gram is chosen, so that thousands of rules for one
//! host spread over many buckets. A lookup tries each gram of the URL with each host suffix that
//! has records.

use alloc::vec::Vec;

use super::UrlEntryKind;
use super::entries::UrlEntries;
use super::entry::{KNOWN_GOOD_MARKER, MAX_HOST_BYTES, UrlEntry};
use super::pattern::Pattern;
use super::url::{Url, suffixes};
use crate::hash::hash_bytes;
use crate::{Result, memory};

/// Stands for the gram of a record that is too short to have one. No real gram is so small.
const NO_GRAM: u32 = 0;
/// A placeholder gram, whose key says only that the host has records.
const ANY_GRAM: u32 = 1;
/// Its grams occur in very many URLs, so the index avoids them even if few records have them.
const COMMON_TEXT: &[u8] = b"http://www.https://.com/.net/.org/index.html?id=.php?";

/// A hash table with chaining. It is built when a list is loaded, and is not saved.
#[derive(Clone, Default, PartialEq)]
pub struct Index {
    /// For each bucket, a 64-bit Bloom filter of its keys, which rejects nearly all other keys.
    blooms: Vec<u64>,
    /// For each bucket, the number of its first record plus 1, or 0 if it is empty.
    heads: Vec<u32>,
    /// For each record, the number of the next record in its bucket plus 1, or 0 if it is the last.
    nexts: Vec<u32>,
}

impl Index {
    pub fn new(records: &UrlEntries) -> Result<Self> {
        let text_len: usize = records.iter().map(|record| record.path.len()).sum();
        let mut counts = memory::zeroed::<u8>(text_len + 1)?;
        let common = UrlEntry { host: b"", path: COMMON_TEXT, kind: UrlEntryKind::Plain, list: 0 };
        for_each_key(&common, &mut |key| counts[bucket_of(key, text_len)] = u8::MAX);
        for record in records.iter() {
            for_each_key(&record, &mut |key| {
                let count = &mut counts[bucket_of(key, text_len)];
                *count = count.saturating_add(1);
            });
        }

        let len = records.len();
        let (blooms, heads) = (memory::zeroed(len)?, memory::zeroed(len)?);
        let mut index = Self { blooms, heads, nexts: memory::zeroed(len)? };
        for (number, record) in
            records.iter().enumerate().filter(|(_, record)| *record != KNOWN_GOOD_MARKER)
        {
            let host_key = hash_bytes(record.host, 0);
            let mut rarest = (u8::MAX, key_of(host_key, NO_GRAM));
            for_each_key(&record, &mut |key| {
                let count = counts[bucket_of(key, text_len)];
                if count <= rarest.0 {
                    rarest = (count, key);
                }
            });
            for key in [key_of(host_key, ANY_GRAM), rarest.1] {
                index.blooms[bucket_of(key, len)] |= bloom_bits(key);
            }
            let head = &mut index.heads[bucket_of(rarest.1, len)];
            index.nexts[number] = core::mem::replace(head, number as u32 + 1);
        }
        Ok(index)
    }

    /// The numbers of all the records that cover `url`, and of a few more, each once.
    pub fn candidates(&self, url: &Url) -> Result<Vec<u32>> {
        let mut search = Search { index: self, visited: Vec::new(), numbers: Vec::new() };
        let (mut match_text, mut paths) = (None, None);
        for host in [&b""[..]].into_iter().chain(suffixes(&url.host, MAX_HOST_BYTES)) {
            let host_key = hash_bytes(host, 0);
            if !self.may_hold(key_of(host_key, ANY_GRAM)) {
                continue;
            }
            search.visit(key_of(host_key, NO_GRAM))?;
            let match_text = match &match_text {
                Some(match_text) => match_text,
                None => match_text.insert(url.match_text()?),
            };
            search.scan(host_key, &match_text.text)?;
            // A record with no host is a pattern, and is never matched against canonical paths.
            if !host.is_empty() {
                let paths = match &paths {
                    Some(paths) => paths,
                    None => paths.insert(url.paths()?),
                };
                for path in paths.each().iter().filter(|path| !match_text.text.ends_with(path)) {
                    search.scan(host_key, path)?;
                }
            }
        }
        Ok(search.numbers)
    }

    #[inline(always)]
    fn may_hold(&self, key: u64) -> bool {
        self.blooms
            .get(bucket_of(key, self.blooms.len()))
            .is_some_and(|blooms| !blooms & bloom_bits(key) == 0)
    }
}

struct Search<'a> {
    index: &'a Index,
    /// A bit for each bucket, so that a URL that repeats a gram does not get its records twice.
    visited: Vec<u8>,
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
                self.visit(key)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn visit(&mut self, key: u64) -> Result<()> {
        let Index { heads, nexts, .. } = self.index;
        let bucket = bucket_of(key, heads.len());
        if !self.index.may_hold(key) || heads[bucket] == 0 {
            return Ok(());
        }
        if self.visited.is_empty() {
            self.visited = memory::zeroed(heads.len().div_ceil(8))?;
        }
        let (visited, bit) = (&mut self.visited[bucket / 8], 1 << (bucket % 8));
        let mut link = if *visited & bit == 0 { heads[bucket] } else { 0 };
        *visited |= bit;
        while let Some(number) = link.checked_sub(1) {
            memory::push(&mut self.numbers, number)?;
            link = nexts[number as usize];
        }
        Ok(())
    }
}

/// Gives the key of each gram of `record`.
fn for_each_key(record: &UrlEntry, visit: &mut dyn FnMut(u64)) {
    let is_pattern = record.kind.is_pattern();
    let pattern = Pattern::new(record.path);
    // A gram that spans the end of the host would be missing from a URL that has a port.
    let text = if is_pattern { pattern.after_host().unwrap_or(pattern.body) } else { record.path };
    let (host_key, mut gram) = (hash_bytes(record.host, 0), 0);
    for &byte in text {
        gram = if is_pattern && matches!(byte, b'*' | b'^') { 0 } else { shifted(gram, byte) };
        if gram >> 24 != 0 {
            visit(key_of(host_key, gram));
        }
    }
}

/// Shifts `byte` into `gram`. Setting bit `0x20` makes a letter lower case.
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
fn bucket_of(key: u64, len: usize) -> usize {
    (((key >> 32) * len as u64) >> 32) as usize
}

#[inline(always)]
fn bloom_bits(key: u64) -> u64 {
    1 << (key >> 26 & 63) | 1 << (key >> 20 & 63)
}
