//! The Bloom filters of the npm packages `bloomfilter` and `bloom-filters`. JavaScript takes their
//! JSON apart; docs/formats/other-systems.md has the hashing, and the file that they are saved in.

mod hashing;
mod origin;
mod stage;

use alloc::{borrow::Cow, vec::Vec};

use self::hashing::{fnv_pair, xxh_pair, xxh_seeds};
use self::stage::{Stage, impossible};
use super::envelope::{self, Enclosed};
use crate::format::{Reader, Writer, check_file_len};
use crate::{Key, Result, memory};
pub use origin::{NpmGrowth, NpmOrigin, NpmShape};

/// What a file holds of a stage beside its bits.
const SHAPE_BYTES: u64 = 12;

/// What the npm package's `importFilter` returns and saves. A key is a string, as UTF-8.
///
/// ```
/// use maybeset::{NpmFilter, NpmOrigin, NpmShape};
///
/// let stage = (NpmShape { bits: 1024, hashes: 7 }, vec![0; 128]);
/// let mut filter = NpmFilter::new(NpmOrigin::Bloomfilter, 0.0, vec![stage])?;
/// filter.insert("ada")?;
///
/// assert!(NpmFilter::from_bytes(&filter.to_bytes()?)?.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct NpmFilter {
    origin: NpmOrigin,
    seed: f64,
    xxh_seeds: [u32; 2],
    /// One, or in a scalable filter at least one.
    stages: Vec<Stage>,
}

impl NpmFilter {
    /// A filter with the shape and the bits of each of its `stages`.
    pub fn new(origin: NpmOrigin, seed: f64, stages: Vec<(NpmShape, Vec<u8>)>) -> Result<Self> {
        let mut filter = Self::without_stages(origin, seed, stages.len())?;
        for (shape, array) in stages {
            memory::push(&mut filter.stages, Stage::new(origin, shape, |_| Ok(array))?)?;
        }
        check_file_len(filter.byte_len()).map(|()| filter)
    }

    /// Checks all but the stages, of which `stages` are to follow.
    fn without_stages(origin: NpmOrigin, seed: f64, stages: usize) -> Result<Self> {
        match origin {
            _ if !seed.is_finite() => Err(impossible("seed")),
            NpmOrigin::Scalable(growth) if !growth.is_sound() => Err(impossible("growth")),
            _ if stages == 1 || stages > 1 && matches!(origin, NpmOrigin::Scalable(_)) => {
                Ok(Self { origin, seed, xxh_seeds: xxh_seeds(seed), stages: Vec::new() })
            }
            _ => Err(impossible("number of stages")),
        }
    }

    /// Loads what [`to_bytes`](Self::to_bytes) saved, unless it is cut or damaged.
    pub fn from_bytes(file: &[u8]) -> Result<Self> {
        envelope::open(Cow::Borrowed(file))
    }

    /// Like [`from_bytes`](Self::from_bytes), but reuses the file's memory.
    pub fn from_vec(file: Vec<u8>) -> Result<Self> {
        envelope::open(Cow::Owned(file))
    }

    /// Saves it, with a checksum.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        envelope::seal(self)
    }

    /// The length of its file.
    pub fn byte_len(&self) -> u64 {
        envelope::sealed_len(self)
    }

    /// `false` means that `key` is certainly absent, and `true` that it may be present.
    #[inline(always)]
    pub fn contains(&self, key: impl Key) -> bool {
        self.contains_hashes(key.with_bytes(|key| self.hashes_of(key)))
    }

    /// Sets the bits that the package's `add` would, and says whether `key` was new. Fails, and
    /// changes nothing, only if a scalable filter has no room to grow.
    pub fn insert(&mut self, key: impl Key) -> Result<bool> {
        self.insert_hashes(key.with_bytes(|key| self.hashes_of(key)))
    }

    /// Like [`contains`](Self::contains), given the two hashes that its package makes of a key.
    #[inline(always)]
    pub fn contains_hashes(&self, hashes: [u32; 2]) -> bool {
        // The later stages have most of the keys.
        self.stages.iter().rev().any(|stage| stage.contains(hashes))
    }

    /// Like [`insert`](Self::insert), given the same.
    pub fn insert_hashes(&mut self, hashes: [u32; 2]) -> Result<bool> {
        let is_new = !self.contains_hashes(hashes);
        self.make_room()?;
        let last = self.stages.len() - 1;
        self.stages[last].insert(hashes);
        Ok(is_new)
    }

    /// Removes every key, and every stage but the first.
    pub fn clear(&mut self) {
        self.stages.truncate(1);
        self.stages[0].array.fill(0);
        self.stages[0].ones = 0;
    }

    /// The class that made it.
    pub fn origin(&self) -> NpmOrigin {
        self.origin
    }

    /// The seed that `bloom-filters` had for it. `bloomfilter` has none.
    pub fn seed(&self) -> f64 {
        self.seed
    }

    /// How many Bloom filters it has grown to.
    pub fn stages(&self) -> usize {
        self.stages.len()
    }

    /// An estimate of how many keys it holds.
    pub fn count(&self) -> u64 {
        self.stages.iter().map(Stage::likely_keys).sum()
    }

    /// The rate that its set bits would give with ideal hashing. The true one may be higher.
    pub fn false_positive_rate(&self) -> f64 {
        self.stages.iter().fold(0.0, |any, stage| any + (1.0 - any) * stage.rate())
    }

    #[inline(always)]
    fn hashes_of(&self, key: &[u8]) -> [u32; 2] {
        match self.origin {
            NpmOrigin::Bloomfilter => fnv_pair(key),
            _ => xxh_pair(key, self.xxh_seeds),
        }
    }

    fn make_room(&mut self) -> Result<()> {
        let last = &self.stages[self.stages.len() - 1];
        if let NpmOrigin::Scalable(growth) = self.origin
            && last.ones as f64 / last.shape.bits as f64 > growth.ratio
        {
            let stage = Stage::new(self.origin, growth.next_shape(self.stages.len()), |len| {
                check_file_len(self.byte_len() + SHAPE_BYTES + len)?;
                memory::zeroed(len as usize)
            })?;
            memory::push(&mut self.stages, stage)?;
        }
        Ok(())
    }
}

impl Enclosed for NpmFilter {
    const MAGIC: [u8; 4] = *b"MSNP";
    const WHAT: &'static str = "a saved filter that was imported from npm";

    fn write(&self, body: &mut Writer) {
        body.u8(self.origin.code());
        if let NpmOrigin::Scalable(growth) = self.origin {
            growth.write(body);
        }
        body.u64(self.seed.to_bits());
        body.u32(self.stages.len() as u32);
        for stage in &self.stages {
            body.u64(stage.shape.bits);
            body.u32(stage.shape.hashes);
            body.bytes(&stage.array);
        }
    }

    fn read(body: &mut Reader) -> Result<Self> {
        let origin = NpmOrigin::from_code(body.u8(), || NpmGrowth::read(body));
        let origin = origin.ok_or_else(|| impossible("origin"))?;
        let (seed, stages) = (f64::from_bits(body.u64()), body.u32());
        let mut filter = Self::without_stages(origin, seed, stages as usize)?;
        for _ in 0..stages {
            let shape = NpmShape { bits: body.u64(), hashes: body.u32() };
            let stage = Stage::new(origin, shape, |len| {
                let array = body.table(len);
                body.status().map(|()| array)
            })?;
            memory::push(&mut filter.stages, stage)?;
        }
        Ok(filter)
    }
}

impl_debug!(NpmFilter: origin, seed);
