//! The keys that entries put into the filters, and the walk that looks for them.

use alloc::vec::Vec;

use super::entry::{Style, UrlEntry};
use super::url::{Url, suffixes};
use crate::format::{Reader, Writer};
use crate::hash::{hash_bytes, remix};
use crate::{Result, memory, streams};

/// What each of the three filters is for, in the order of the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Hosts,
    Parents,
    Paths,
}

impl Role {
    /// The rate of one probe, in a list that flags a whole URL at `rate`.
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

/// An entry that a lookup came upon.
pub enum Found<'a> {
    Filtered { style: Style, host: &'a [u8], path: &'a [u8] },
    Exact(UrlEntry<'a>),
}

impl Found<'_> {
    /// The text whose SHA-256 confirms it. An exact rule is marked, so that it cannot confirm a false
    /// positive on a URL that its exception covers.
    pub fn name(&self) -> Result<Vec<u8>> {
        match self {
            Self::Filtered { style, host, path } => style.name(host, path),
            Self::Exact(rule) => memory::joined(&[b"@", rule.host, rule.path]),
        }
    }
}

/// The key of `entry` in the filter that lists it.
pub fn key_of(entry: &UrlEntry, seed: u64) -> (Role, u64) {
    let host_key = hash_bytes(entry.host, seed);
    if entry.is_whole_host() {
        return (Role::Hosts, host_key);
    }
    let mut chain = KeyChain::new(host_key, entry.style());
    for cut in entry.style().cuts(entry.path) {
        if is_directory(&entry.path[..cut]) == is_directory(entry.path) {
            chain.extend(entry.path, cut);
        }
    }
    (Role::Paths, chain.key)
}

#[inline(always)]
pub fn is_directory(path: &[u8]) -> bool {
    matches!(path, [.., b'/'])
}

/// The further key in [`Role::Parents`] of a host that has an entry ending in `/`. Most have only
/// pages, and then a lookup skips the directories of its path.
#[inline(always)]
pub fn directories_key(host_key: u64) -> u64 {
    remix(host_key, streams::HAS_DIRECTORIES)
}

/// The key of a path up to a cut. Each is the seed of the next, so hashing takes linear time.
/// Directories have a chain of their own, which a lookup can skip.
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
type Holds<'a> = &'a mut dyn FnMut(Role, u64) -> bool;
/// Takes a hit, and says whether the lookup can stop.
pub type IsEnough<'a> = &'a mut dyn FnMut(Found) -> Result<bool>;

/// The lengths of the longest entries, beyond which there is nothing to look for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Reach {
    host: u8,
    /// The longest path in each style; 0 if no entry has a path in it.
    paths: [u16; 2],
}

impl Reach {
    pub fn extend_to(&mut self, entry: &UrlEntry) {
        self.host = self.host.max(entry.host.len() as u8);
        if !entry.is_whole_host() {
            let longest = &mut self.paths[entry.style() as usize];
            *longest = (entry.path.len() as u16).max(*longest);
        }
    }

    /// Asks about each key that could list `url`, and says whether a hit was enough to stop at.
    pub fn walk(self, url: &Url, seed: u64, holds: Holds, is_enough: IsEnough) -> Result<bool> {
        let mut paths = None;
        for host in suffixes(&url.host, self.host.into()) {
            let host_key = hash_bytes(host, seed);
            if holds(Role::Hosts, host_key)
                && is_enough(Found::Filtered { style: Style::Plain, host, path: b"/" })?
            {
                return Ok(true);
            }
            if self.paths == [0; 2] || !holds(Role::Parents, host_key) {
                continue;
            }
            let paths = match &paths {
                Some(paths) => paths,
                None => paths.insert(url.paths()?),
            };
            for path in paths.each() {
                if self.walk_path((host, host_key), path, holds, is_enough)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Every key that a lookup of `url` can ask about, whatever the filters hold.
    pub fn probes(self, url: &[u8], seed: u64) -> Result<Vec<(Role, u64)>> {
        let (mut probes, mut status) = (Vec::new(), Ok(()));
        let mut note = |role, key| {
            if status.is_ok() {
                status = memory::push(&mut probes, (role, key));
            }
            // A walk goes on to the path only under a host that is a parent.
            role == Role::Parents
        };
        self.walk(&Url::parse(url)?, seed, &mut note, &mut |_| Ok(false))?;
        status.map(|()| probes)
    }

    fn walk_path(
        self,
        (host, host_key): (&[u8], u64),
        path: &[u8],
        holds: Holds,
        is_enough: IsEnough,
    ) -> Result<bool> {
        let has_directories = holds(Role::Parents, directories_key(host_key));
        for style in [Style::Plain, Style::Adblock] {
            let longest = usize::from(self.paths[style as usize]);
            if longest == 0 {
                continue;
            }
            // The byte after an entry shows whether it can end there.
            let path = &*style.fold(&path[..path.len().min(longest + 1)])?;
            let mut chains = [KeyChain::new(host_key, style); 2];
            for cut in style.cuts(path) {
                let is_directory = is_directory(&path[..cut]);
                if cut > longest || (is_directory && !has_directories) {
                    continue;
                }
                let chain = &mut chains[usize::from(is_directory)];
                chain.extend(path, cut);
                if holds(Role::Paths, chain.key)
                    && is_enough(Found::Filtered { style, host, path: &path[..cut] })?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub fn write(self, body: &mut Writer) {
        body.u8(self.host);
        self.paths.into_iter().for_each(|longest| body.u16(longest));
    }

    pub fn read(body: &mut Reader) -> Self {
        Self { host: body.u8(), paths: [body.u16(), body.u16()] }
    }
}
