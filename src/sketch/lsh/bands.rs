//! How sketches are cut into bands.
//!
//! Two sketches that agree in a share p of their positions agree in a whole band with probability
//! p^rows, and in at least one with 1 − (1 − p^rows)^bands. More rows keep strangers apart, so the
//! layout has the most that still leave neighbours likely to meet.

use crate::bits::is_set;
use crate::format::{Reader, Writer};
use crate::hash::{hash_bytes, reduce, remix};
use crate::signature::SignatureShape;
use crate::sizing::{power, smallest};
use crate::sketch::minhash::SLOT_BYTES;
use crate::{Result, streams};

/// Each band costs each item 12 to 24 bytes of memory.
const MAX_BANDS: u64 = 64;
const MAX_ROWS: u64 = 4096;
const MAX_SAMPLES_PER_BIT: u64 = 8;
/// How often a pair that the layout is made for may share no band.
const MISS_RATE: f64 = 0.01;
/// Bands of MinHashes are laid out for pairs this far above the threshold. A MinHash is itself off by
/// about as much, so whether a nearer pair is listed is down to chance anyway.
const MINHASH_MARGIN: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Bands {
    pub shape: SignatureShape,
    pub count: u8,
    /// 0 puts every item in one bucket, for a sketch too small or a threshold too low for any other.
    pub rows: u16,
}

impl Bands {
    pub fn new(shape: SignatureShape, threshold: f64) -> Self {
        let margin =
            if shape.is_bloom() { 0.0 } else { MINHASH_MARGIN.min((1.0 - threshold) / 2.0) };
        let is_enough = |bands: u64, rows: u64| {
            power(1.0 - power(threshold + margin, rows), bands) <= MISS_RATE
        };
        let is_too_many = |rows| !is_enough(most_bands(&shape, rows), rows);
        let rows = smallest(1, most_rows(&shape) + 1, is_too_many) - 1;
        let count = smallest(1, most_bands(&shape, rows), |bands| is_enough(bands, rows));
        Self { shape, count: count as u8, rows: rows as u16 }
    }

    /// A hash of each band of `sketch`. `seed` chooses the bits that a Bloom filter's bands sample.
    pub fn hashes(self, sketch: &[u8], seed: u64) -> impl Iterator<Item = u64> {
        (0..self.count.into()).map(move |band| {
            let seed = remix(seed, streams::LSH_BANDS + band);
            if self.shape.is_bloom() {
                return self.hash_samples(sketch, seed);
            }
            let len = usize::from(self.rows) * SLOT_BYTES;
            hash_bytes(&sketch[band as usize * len..][..len], seed)
        })
    }

    fn hash_samples(&self, bits: &[u8], seed: u64) -> u64 {
        // The sum of a random word for each sampled bit that is set.
        (0..self.rows.into()).fold(seed, |sum, row| {
            let word = remix(seed, streams::LSH_SAMPLES + row);
            let bit = is_set(bits, reduce(word, self.shape.len));
            sum.wrapping_add(word * u64::from(bit))
        })
    }

    pub fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        body.u8(self.count);
        body.u16(self.rows);
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let (shape, count, rows) = (SignatureShape::read(body), body.u8(), body.u16());
        body.status()?;
        body.require(u64::from(rows) <= most_rows(&shape), "rows");
        body.require((1..=most_bands(&shape, rows.into())).contains(&u64::from(count)), "bands");
        body.status().map(|()| Self { shape, count, rows })
    }
}

/// With [`most_bands`], this keeps the time and memory of loading a file in proportion to its size.
fn most_rows(shape: &SignatureShape) -> u64 {
    shape.len.min(MAX_ROWS)
}

/// The bands of a MinHash share no slot; those of a Bloom filter sample at random.
fn most_bands(shape: &SignatureShape, rows: u64) -> u64 {
    let covering = |passes: u64| passes * shape.len / rows.max(1);
    let fitting = match shape.is_bloom() {
        true => covering(MAX_SAMPLES_PER_BIT).min(shape.byte_len()),
        false => covering(1),
    };
    fitting.min(MAX_BANDS)
}
