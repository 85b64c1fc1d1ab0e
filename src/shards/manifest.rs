use alloc::vec::Vec;

use super::Router;
use super::router::MAX_SHARDS;
use crate::error::{Fault, check_option};
use crate::format::{Body, Reader, Writer};
use crate::{ErrorKind, Filter, Header, Kind, Result, StaticFilter, Structure, memory};

const OTHER_SHARD: Fault = Fault::new(
    ErrorKind::CorruptData,
    "this is not the shard that the manifest lists; copy the folder again, or rebuild it",
);

/// What the manifest knows of one shard's file.
#[derive(Clone, Copy, Default, PartialEq)]
struct ShardListing {
    checksum: u64,
    byte_len: u32,
    count: u32,
    rate: f64,
}

impl ShardListing {
    const BYTES: u64 = 24;

    /// Loads a shard and describes it. Loading verifies the checksum, so that stands for the whole file.
    fn load(file: Vec<u8>) -> Result<(Self, StaticFilter)> {
        let checksum = file.last_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        let byte_len = file.len() as u32;
        let shard = StaticFilter::from_vec(file)?;
        let (count, rate) = (shard.count() as u32, shard.false_positive_rate());
        Ok((Self { checksum, byte_len, count, rate }, shard))
    }
}

/// The list of a sharded filter's shards, which tells each from any other file.
#[derive(Clone, PartialEq)]
pub struct ShardManifest {
    header: Header,
    router: Router,
    entries: Vec<ShardListing>,
}

impl ShardManifest {
    /// A manifest of `shards` shards. Its file does not load until each has been recorded.
    pub fn new(shards: u32, header: Header) -> Result<Self> {
        let router = Router::new(shards, header.seed())?;
        Ok(Self {
            header,
            router,
            entries: memory::collect((0..shards).map(|_| ShardListing::default()))?,
        })
    }

    /// Lists `file`, a static filter with this manifest's seed, as the shard at `index`.
    pub fn record(&mut self, index: usize, file: Vec<u8>) -> Result<()> {
        let is_listed = index < self.entries.len();
        check_option(is_listed, "index", "below the number of shards", index as u64)?;
        let (entry, shard) = ShardListing::load(file)?;
        self.header.check_same_seed(shard.header())?;
        self.entries[index] = entry;
        Ok(())
    }

    /// Loads `file`, if it is intact and is the shard at `index`.
    pub fn load_shard(&self, index: usize, file: Vec<u8>) -> Result<StaticFilter> {
        let (entry, shard) = ShardListing::load(file)?;
        let is_listed =
            self.entries.get(index) == Some(&entry) && shard.header().seed() == self.header.seed();
        if is_listed { Ok(shard) } else { Err(OTHER_SHARD.error()) }
    }

    /// Which shard each key belongs to.
    pub fn router(&self) -> Router {
        self.router
    }

    /// The checksum of the shard at `index`, which is part of its file's name.
    pub fn checksum(&self, index: usize) -> Option<u64> {
        self.entries.get(index).map(|entry| entry.checksum)
    }

    /// The length of all the shards' files together.
    pub fn shard_bytes(&self) -> u64 {
        self.entries.iter().map(|entry| u64::from(entry.byte_len)).sum()
    }

    /// How often the set answers "maybe" for a stranger, who is as likely to meet any shard.
    pub fn false_positive_rate(&self) -> f64 {
        self.entries.iter().map(|entry| entry.rate).sum::<f64>() / self.entries.len() as f64
    }
}

impl Structure for ShardManifest {
    fn count(&self) -> u64 {
        self.entries.iter().map(|entry| u64::from(entry.count)).sum()
    }
}

impl Body for ShardManifest {
    const KIND: Kind = Kind::Sharded;

    fn write(&self, body: &mut Writer) {
        body.u32(self.entries.len() as u32);
        for entry in &self.entries {
            body.u64(entry.checksum);
            body.u32(entry.byte_len);
            body.u32(entry.count);
            body.rate(entry.rate);
        }
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let shards = body.u32();
        body.require((1..=MAX_SHARDS).contains(&shards), "number of shards");
        body.require(body.remaining() == u64::from(shards) * ShardListing::BYTES, "length");
        body.status()?;
        let mut manifest = Self::new(shards, header)?;
        for entry in &mut manifest.entries {
            let (checksum, byte_len, count) = (body.u64(), body.u32(), body.u32());
            body.require(byte_len > 0, "shard length");
            *entry = ShardListing { checksum, byte_len, count, rate: body.rate() };
        }
        Ok(manifest)
    }
}

impl_header_and_debug!(ShardManifest);
