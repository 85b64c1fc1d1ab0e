//! Comparing and storing signatures of either kind.

use crate::error::{Fault, check_same_option};
use crate::format::{Reader, Writer};
use crate::signature::SignatureShape;
use crate::sizing::MAX_HASHES;
use crate::sketch::minhash::{self, SLOT_BYTES};
use crate::{ErrorKind, Kind, MAX_FILE_BYTES, Result, Value, bits};

impl SignatureShape {
    pub fn is_bloom(&self) -> bool {
        self.hashes > 0
    }

    pub fn kind(&self) -> Kind {
        if self.is_bloom() { Kind::Bloom } else { Kind::MinHash }
    }

    pub fn byte_len(&self) -> u64 {
        if self.is_bloom() { self.len.div_ceil(8) } else { self.len * SLOT_BYTES as u64 }
    }

    pub fn check_same(&self, other: &Self) -> Result<()> {
        const MIXED: Fault = Fault::new(
            ErrorKind::Incompatible,
            "the index holds sketches of the kind \"{expected}\"; use another index for this one",
        );
        if self.is_bloom() != other.is_bloom() {
            return Err(MIXED
                .expected(Value::Kind(self.kind()))
                .actual(Value::Kind(other.kind()))
                .error());
        }
        check_same_option("seed", self.seed, other.seed)?;
        check_same_option(if self.is_bloom() { "bits" } else { "size" }, self.len, other.len)?;
        check_same_option("hashes", self.hashes.into(), other.hashes.into())
    }

    /// In how many positions two sketches of this shape agree.
    pub fn agreement(&self, ours: &[u8], theirs: &[u8]) -> u64 {
        if !self.is_bloom() {
            return minhash::equal_slots(ours, theirs);
        }
        let differences =
            ours.iter().zip(theirs).map(|(ours, theirs)| (ours ^ theirs).count_ones());
        self.len - differences.map(u64::from).sum::<u64>()
    }

    /// Whether `sketch` has no bit set beyond its last position.
    pub fn is_padded(&self, sketch: &[u8]) -> bool {
        !self.is_bloom() || bits::is_padded(sketch, self.len)
    }

    pub fn write(&self, body: &mut Writer) {
        body.u8(self.hashes);
        body.u64(self.seed);
        body.u64(self.len);
    }

    pub fn read(body: &mut Reader) -> Self {
        let (hashes, seed, len) = (body.u8(), body.u64(), body.u64());
        let is_valid = if hashes > 0 {
            u32::from(hashes) <= MAX_HASHES && (1..=8 * MAX_FILE_BYTES).contains(&len)
        } else {
            u32::try_from(len).is_ok_and(|size| minhash::SIZES.contains(&size))
        };
        body.require(is_valid, "shape");
        Self { seed, len, hashes }
    }
}
