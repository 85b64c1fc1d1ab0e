//! The keys that entries put into the filters, and the lookup that probes for them.

use alloc::vec::Vec;

use super::UrlEntryKind;
use super::entry::{Style, UrlEntry};
use super::range::{Address, hex_digits};
use super::url::{Url, suffixes};
use crate::format::{Reader, Writer};
use crate::hash::{hash_bytes, remix};
use crate::{Result, memory, streams};

/// A list is _guarded_ if it has an exception with no host, which may cancel any of its rules. The
/// keys of its hosts include the list's number, so a lookup can skip them when such an exception
/// matches. Each guarded list adds probes to every lookup, so only this many lists, the first, can
/// be guarded.
pub const GUARDED_LISTS: u8 = 8;

/// What each of the three filters is for, in the order of the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Hosts,
    Parents,
    Paths,
}

impl Role {
    /// The false-positive rate for one probe of this filter, if that for a whole URL is `rate`.
    pub fn probe_rate(self, rate: f64) -> f64 {
        /// The probes for a host of six labels: one for each suffix of two or more.
        const SUFFIXES: f64 = 5.0;
        /// The probes for a path of six segments and some fifty parameters, in both styles together.
        const CUTS: f64 = 128.0;
        /// Lists are mostly hosts, so those get most of the rate, which makes them cheaper to store.
        const HOSTS_SHARE: f64 = 7.0 / 8.0;
        match self {
            Self::Hosts => rate * HOSTS_SHARE / SUFFIXES,
            // A false positive here costs only time.
            Self::Parents => 1.0 / 64.0,
            Self::Paths => rate * (1.0 - HOSTS_SHARE) / (SUFFIXES * CUTS),
        }
    }
}

/// An entry that a lookup found: in a filter, where it may be a false positive, or as a record.
pub enum Hit<'a> {
    Filtered(UrlEntry<'a>),
    Record(UrlEntry<'a>),
}

impl Hit<'_> {
    /// The text whose SHA-256 a client looks up to confirm the hit. It starts with a tag for the
    /// entry's kind or list. The tag keeps a rule from confirming a false positive on a URL that
    /// the rule does not list, such as one under its exception. It also tells apart equal rules of
    /// different lists.
    pub fn name(&self) -> Result<Vec<u8>> {
        let (tag, entry): (&[u8], _) = match self {
            Self::Record(entry) => return record_name(entry),
            Self::Filtered(entry) if entry.list > 0 => {
                (&[b'@', b'0', b'0' + entry.list - 1, b'@'], entry)
            }
            Self::Filtered(entry) if entry.kind.is_prefix() => (b"||*", entry),
            Self::Filtered(entry) if entry.style() == Style::Adblock => (b"||", entry),
            Self::Filtered(entry) => (b"", entry),
        };
        memory::joined(&[tag, entry.host, entry.path])
    }
}

fn record_name(&UrlEntry { host, path, kind, list }: &UrlEntry) -> Result<Vec<u8>> {
    let [high, low] = hex_digits(list);
    let host = if kind.is_pattern() { b" " } else { host };
    let end: &[u8] = if kind == UrlEntryKind::Page && path.ends_with(b"/") { b"?" } else { b"" };
    memory::joined(&[&[b'@', high, low, b'@'], host, path, end])
}

fn hit<'a>(kind: UrlEntryKind, host: &'a [u8], path: &'a [u8], list: u8) -> Hit<'a> {
    Hit::Filtered(UrlEntry { host, path, kind, list })
}

/// The key of `entry` in the filter that lists it.
pub fn key_of(entry: &UrlEntry, seed: u64) -> (Role, u64) {
    let host_key = hash_bytes(entry.host, seed);
    // Ranges and guarded hosts need extra probes. They go into the paths filter, because the rate
    // of the hosts filter allows only one probe for each suffix.
    if entry.kind == UrlEntryKind::Range {
        return (Role::Paths, host_key);
    } else if entry.list > 0 {
        return (Role::Paths, guarded_key(host_key, entry.list - 1));
    } else if entry.is_whole_host() {
        return (Role::Hosts, host_key);
    } else if entry.kind.is_prefix() {
        return (Role::Paths, entry.path.iter().fold(prefixes_key(host_key), next_prefix_key));
    }
    let mut chain = KeyChain::new(host_key, entry.style());
    for cut in entry.style().cuts(entry.path) {
        if is_directory(&entry.path[..cut]) == is_directory(entry.path) {
            chain.extend(entry.path, cut);
        }
    }
    (Role::Paths, chain.key)
}

/// The keys in [`Role::Parents`] that lead a lookup to `entry`, whose own key is `key`.
pub fn parent_keys(entry: &UrlEntry, key: u64, seed: u64) -> impl Iterator<Item = u64> {
    let host_key = hash_bytes(entry.host, seed);
    let (second, count) = match entry.path {
        _ if entry.is_whole_host() => (0, 0),
        _ if entry.kind.is_prefix() => (prefixes_key(host_key), 3),
        path => (directories_key(host_key), 1 + usize::from(is_directory(path))),
    };
    [host_key, second, key].into_iter().take(count)
}

fn guarded_key(host_key: u64, list: u8) -> u64 {
    remix(host_key, streams::GUARDED_HOSTS + u64::from(list))
}

/// The key in [`Role::Parents`] that says that a host has prefix rules. It also seeds their keys.
fn prefixes_key(host_key: u64) -> u64 {
    remix(host_key, streams::PREFIX_PATHS)
}

fn next_prefix_key(key: u64, byte: &u8) -> u64 {
    remix(key, byte.to_ascii_lowercase().into())
}

#[inline(always)]
fn is_directory(path: &[u8]) -> bool {
    matches!(path, [.., b'/'])
}

/// The key in [`Role::Parents`] that says that a host has an entry ending in `/`. Most hosts have
/// only pages, and a lookup then skips the directories of its path.
#[inline(always)]
fn directories_key(host_key: u64) -> u64 {
    remix(host_key, streams::HAS_DIRECTORIES)
}

/// The key of a path up to a cut. Each key seeds the hash of the next piece, so all the keys of a
/// path take linear time. Directories have a separate chain, so that a lookup can skip them.
#[derive(Clone, Copy)]
struct KeyChain {
    cut: usize,
    key: u64,
}

impl KeyChain {
    #[inline(always)]
    fn new(host_key: u64, style: Style) -> Self {
        let stream = match style {
            Style::Plain => streams::PLAIN_PATHS,
            Style::Adblock => streams::ADBLOCK_PATHS,
        };
        Self { cut: 0, key: remix(host_key, stream) }
    }

    #[inline(always)]
    fn extend(&mut self, path: &[u8], cut: usize) {
        *self = Self { cut, key: hash_bytes(&path[self.cut..cut], self.key) };
    }
}

/// Says whether the filter with this role holds a key.
type Probe<'a> = &'a mut dyn FnMut(Role, u64) -> bool;
/// Receives a hit, and returns `true` to stop the lookup.
pub type OnHit<'a> = &'a mut dyn FnMut(Hit) -> Result<bool>;

/// What the filters hold, in outline. A lookup skips longer hosts and paths, and absent kinds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    host: u8,
    /// The longest path in each style; 0 if no entry has a path in it.
    paths: [u16; 2],
    /// The longest path of a prefix rule.
    prefix: u16,
    /// A bit for each guarded list.
    guarded_lists: u8,
    has_ranges: bool,
}

impl Bounds {
    pub fn extend_to(&mut self, entry: &UrlEntry) {
        if entry.kind == UrlEntryKind::Range {
            self.has_ranges = true;
            return;
        }
        self.host = self.host.max(entry.host.len() as u8);
        if entry.list > 0 {
            self.guarded_lists |= 1 << (entry.list - 1);
        } else if !entry.is_whole_host() {
            let style = entry.style() as usize;
            let longest =
                if entry.kind.is_prefix() { &mut self.prefix } else { &mut self.paths[style] };
            *longest = (entry.path.len() as u16).max(*longest);
        }
    }

    /// These bounds, without the guarded lists whose bits are set in `lists`.
    pub fn without_lists(self, lists: u8) -> Self {
        Self { guarded_lists: self.guarded_lists & !lists, ..self }
    }

    /// Probes each key that could list `url`. Returns `true` if `on_hit` stopped the lookup.
    pub fn walk(self, url: &Url, seed: u64, probe: Probe, on_hit: OnHit) -> Result<bool> {
        let mut paths = None;
        for host in suffixes(&url.host, self.host.into()) {
            let host_key = hash_bytes(host, seed);
            if probe(Role::Hosts, host_key) && on_hit(hit(UrlEntryKind::Plain, host, b"/", 0))? {
                return Ok(true);
            }
            let mut lists = self.guarded_lists;
            while lists != 0 {
                let list = lists.trailing_zeros() as u8;
                lists &= lists - 1;
                if probe(Role::Paths, guarded_key(host_key, list))
                    && on_hit(hit(UrlEntryKind::Rule, host, b"/", list + 1))?
                {
                    return Ok(true);
                }
            }
            if (self.paths == [0; 2] && self.prefix == 0) || !probe(Role::Parents, host_key) {
                continue;
            }
            let paths = match &paths {
                Some(paths) => paths,
                None => paths.insert(url.paths()?),
            };
            for path in paths.each() {
                if self.walk_path((host, host_key), path, probe, on_hit)?
                    || self.walk_prefixes((host, host_key), path, probe, on_hit)?
                {
                    return Ok(true);
                }
            }
        }
        if self.has_ranges
            && let Some(address) = Address::of(&url.host)
        {
            for last_bit in address.family_bits..128 {
                let name = address.range(last_bit + 1);
                if probe(Role::Paths, hash_bytes(&name, seed))
                    && on_hit(hit(UrlEntryKind::Range, &name, b"/", 0))?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Every key that a lookup of `url` may probe, whatever the filters hold.
    pub fn probes(self, url: &[u8], seed: u64) -> Result<Vec<(Role, u64)>> {
        let (mut probes, mut status) = (Vec::new(), Ok(()));
        let mut collect = |role, key| {
            if status.is_ok() {
                status = memory::push(&mut probes, (role, key));
            }
            // Answer "yes" for the parents filter, so that the walk goes on to the keys of the
            // path.
            role == Role::Parents
        };
        self.walk(&Url::parse(url)?, seed, &mut collect, &mut |_| Ok(false))?;
        status.map(|()| probes)
    }

    fn walk_path(
        self,
        (host, host_key): (&[u8], u64),
        path: &[u8],
        probe: Probe,
        on_hit: OnHit,
    ) -> Result<bool> {
        let has_directories = probe(Role::Parents, directories_key(host_key));
        for (style, kind) in
            [(Style::Plain, UrlEntryKind::Plain), (Style::Adblock, UrlEntryKind::Rule)]
        {
            let longest = usize::from(self.paths[style as usize]);
            if longest == 0 {
                continue;
            }
            // Keep one extra byte, since it decides whether the longest entry ends at a cut.
            let path = &*style.fold(&path[..path.len().min(longest + 1)])?;
            let mut chains = [KeyChain::new(host_key, style); 2];
            for cut in style.cuts(path) {
                let is_directory = is_directory(&path[..cut]);
                if cut > longest || (is_directory && !has_directories) {
                    continue;
                }
                let chain = &mut chains[usize::from(is_directory)];
                chain.extend(path, cut);
                if probe(Role::Paths, chain.key) && on_hit(hit(kind, host, &path[..cut], 0))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A prefix rule may end at any byte, and a probe of the paths filter for each byte would
    /// exceed the rate. So the rule's key is in the parents filter too, which first rejects 63 in
    /// 64 of them.
    fn walk_prefixes(
        self,
        (host, host_key): (&[u8], u64),
        path: &[u8],
        probe: Probe,
        on_hit: OnHit,
    ) -> Result<bool> {
        let mut key = prefixes_key(host_key);
        if self.prefix == 0 || !probe(Role::Parents, key) {
            return Ok(false);
        }
        for (last, byte) in path.iter().enumerate().take(self.prefix.into()) {
            key = next_prefix_key(key, byte);
            if probe(Role::Parents, key) && probe(Role::Paths, key) {
                let path = Style::Adblock.fold(&path[..=last])?;
                if on_hit(hit(UrlEntryKind::PrefixRule, host, &path, 0))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub fn write(self, body: &mut Writer) {
        body.u8(self.host);
        self.paths.into_iter().for_each(|longest| body.u16(longest));
        body.u16(self.prefix);
        body.u8(self.guarded_lists);
        body.u8(self.has_ranges.into());
    }

    pub fn read(body: &mut Reader, is_version_2: bool) -> Self {
        let first = Self { host: body.u8(), paths: [body.u16(), body.u16()], ..Self::default() };
        if !is_version_2 {
            return first;
        }
        let (prefix, guarded_lists, ranges) = (body.u16(), body.u8(), body.u8());
        body.require(ranges <= 1, "flag");
        Self { prefix, guarded_lists, has_ranges: ranges == 1, ..first }
    }
}
