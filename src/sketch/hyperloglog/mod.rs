//! Counting distinct keys.
//!
//! A key becomes a 32-bit token: the top 26 bits of its hash, then a rank that is `r` with
//! probability 2⁻ʳ. A few tokens are kept as they are, and counted. Once they would outweigh the
//! registers, each register keeps only the highest rank among the tokens that start with its index.
//!
//! Either form depends only on the set of keys, so a merge equals the sketch of the union.

mod registers;

use alloc::vec::Vec;

use self::registers::{MAX_RANK, RANK_MASK, Registers};
use super::Sketch;
use crate::error::{check_option, check_same_option};
use crate::format::{Body, Reader, Writer};
use crate::{Header, Key, Kind, Mergeable, Result, Structure, memory};

const PRECISIONS: core::ops::RangeInclusive<u32> = 4..=18;
/// Two keys share a token once in this many pairs: 26 bits agree, and one time in three the rank.
const PAIRS_PER_COLLISION: u64 = 3 << 26;

/// Counts distinct keys in fixed memory: 12 KB for an error of 0.8% at precision 14.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::HyperLogLog;
///
/// let mut visitors = HyperLogLog::new(14)?;
/// visitors.insert_all(["ada", "grace", "ada"])?;
/// assert_eq!(visitors.count(), 2);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct HyperLogLog {
    header: Header,
    precision: u32,
    form: Form,
}

#[derive(Clone, PartialEq, Eq)]
enum Form {
    /// Distinct tokens, in ascending order.
    Sparse(Vec<u32>),
    Dense(Registers),
}

impl HyperLogLog {
    /// An empty sketch with 2^`precision` registers. `precision` is from 4 to 18.
    pub fn new(precision: u32) -> Result<Self> {
        Self::with_header(precision, Header::default())
    }

    /// An empty sketch with this seed and metadata.
    pub fn with_header(precision: u32, header: Header) -> Result<Self> {
        check_option(PRECISIONS.contains(&precision), "precision", "from 4 to 18", precision)?;
        Ok(Self { header, precision, form: Form::Sparse(Vec::new()) })
    }

    /// The base-2 logarithm of the number of registers.
    pub fn precision(&self) -> u32 {
        self.precision
    }

    /// The standard error of a large [`count`](Structure::count), as a share of it.
    pub fn standard_error(&self) -> f64 {
        // The usual 1.04 / √m is a little low for a few registers.
        1.04 / libm::sqrt(f64::from(1 << self.precision) - 2.0)
    }
}

impl Form {
    #[inline(always)]
    fn insert(&mut self, token: u32, precision: u32) -> Result<()> {
        match self {
            Self::Dense(registers) => registers.insert(token),
            Self::Sparse(tokens) => match tokens.binary_search(&token) {
                Ok(_) => {}
                Err(place) if tokens.len() < most_tokens(precision) => {
                    memory::insert(tokens, place, token)?;
                }
                Err(_) => {
                    let mut registers = Registers::from_tokens(tokens, precision)?;
                    registers.insert(token);
                    *self = Self::Dense(registers);
                }
            },
        }
        Ok(())
    }
}

/// As many tokens as take the space of the registers.
fn most_tokens(precision: u32) -> usize {
    Registers::byte_len(precision) / size_of::<u32>()
}

impl Structure for HyperLogLog {
    fn count(&self) -> u64 {
        match &self.form {
            Form::Dense(registers) => registers.estimate(),
            Form::Sparse(tokens) => {
                let distinct = tokens.len() as u64;
                let pairs = distinct * distinct / 2;
                distinct + (pairs + PAIRS_PER_COLLISION / 2) / PAIRS_PER_COLLISION
            }
        }
    }

    fn memory_bytes(&self) -> u64 {
        match &self.form {
            Form::Sparse(tokens) => (tokens.capacity() * size_of::<u32>()) as u64,
            Form::Dense(_) => Registers::byte_len(self.precision) as u64,
        }
    }
}

impl Sketch for HyperLogLog {
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<()> {
        let hash = self.header.hash(key);
        let rank = (hash.trailing_zeros() + 1).min(MAX_RANK);
        self.form.insert((hash >> 32) as u32 & !RANK_MASK | rank, self.precision)
    }

    fn clear(&mut self) {
        self.form = Form::Sparse(Vec::new());
    }
}

impl Mergeable for HyperLogLog {
    fn merge(&mut self, other: &Self) -> Result<()> {
        let precision = self.precision;
        self.header.check_same_seed(&other.header)?;
        check_same_option("precision", precision.into(), other.precision.into())?;
        match (&mut self.form, &other.form) {
            (Form::Dense(ours), Form::Dense(theirs)) => ours.merge(theirs),
            (Form::Dense(ours), Form::Sparse(theirs)) => {
                theirs.iter().for_each(|&token| ours.insert(token));
            }
            (Form::Sparse(ours), Form::Dense(theirs)) => {
                let mut registers = Registers::from_tokens(ours, precision)?;
                registers.merge(theirs);
                self.form = Form::Dense(registers);
            }
            (Form::Sparse(ours), Form::Sparse(theirs)) => {
                // On a copy, so that running out of memory halfway changes nothing.
                let mut union = Form::Sparse(memory::copied(ours)?);
                theirs.iter().try_for_each(|&token| union.insert(token, precision))?;
                self.form = union;
            }
        }
        Ok(())
    }
}

impl Body for HyperLogLog {
    const KIND: Kind = Kind::HyperLogLog;

    fn write(&self, body: &mut Writer) {
        body.u8(self.precision as u8);
        body.u8(matches!(self.form, Form::Dense(_)).into());
        match &self.form {
            Form::Sparse(tokens) => tokens.iter().for_each(|&token| body.u32(token)),
            Form::Dense(registers) => registers.write(body),
        }
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (precision, is_dense) = (body.u8().into(), body.u8());
        body.require(PRECISIONS.contains(&precision) && is_dense <= 1, "shape");
        body.status()?;
        let form = match is_dense {
            0 => Form::Sparse(read_tokens(precision, body)?),
            _ => Form::Dense(Registers::read(precision, body)?),
        };
        Ok(Self { header, precision, form })
    }
}

fn read_tokens(precision: u32, body: &mut Reader) -> Result<Vec<u32>> {
    let count = body.remaining() as usize / size_of::<u32>();
    body.require(count <= most_tokens(precision), "length");
    body.status()?;
    let tokens = memory::collect((0..count).map(|_| body.u32()))?;
    body.require(tokens.is_sorted_by(|earlier, later| earlier < later), "order");
    body.require(tokens.iter().all(|token| (1..=MAX_RANK).contains(&(token & RANK_MASK))), "rank");
    Ok(tokens)
}

impl_header_and_debug!(HyperLogLog);
impl_extend!(HyperLogLog);
