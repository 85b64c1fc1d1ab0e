//! The probability behind split-block filters.
//!
//! A filter's rate is the mean of its blocks' rates. Keys fall unevenly on blocks, and a block's rate
//! rises with nearly the eighth power of its keys, so the classic formula is far too hopeful: by a
//! factor of 1.5 at 1%, and of 10 at 1e-6. For the same reason one crowded block can spoil a small
//! filter. So bad luck has two parts here: standard deviations of the mean, and the most crowded block.

use libm::{exp, sqrt};

use super::block::{BLOCK_BYTES, WORDS};
use crate::bloom::odds::{LUCK_FOR_RATE, LUCK_FOR_ROOM, rate, unlucky_ones};
use crate::sizing::{power, smallest};

/// How often a normal variable is over `LUCK_FOR_RATE` and `LUCK_FOR_ROOM`, about.
const RISK_FOR_RATE: f64 = 1e-3;
const RISK_FOR_ROOM: f64 = 1e-12;
/// With this many keys in a mean block, nearly every bit is set.
const MOST_LOAD: u64 = 256;

/// The fewest blocks that hold `capacity` keys at `target`, and refuse none of them when the limit is
/// twice that.
pub fn fewest_blocks(capacity: u64, target: f64) -> u64 {
    smallest(capacity.div_ceil(MOST_LOAD), 1 << 40, |blocks| {
        unlucky_rate(capacity, blocks, LUCK_FOR_RATE, RISK_FOR_RATE) <= target
            && unlucky_rate(capacity, blocks, LUCK_FOR_ROOM, RISK_FOR_ROOM) <= 2.0 * target
    })
}

/// The rate `luck` standard deviations above the mean, plus that of a block so crowded that a filter
/// has a worse one only with the chance `risk`.
fn unlucky_rate(keys: u64, blocks: u64, luck: f64, risk: f64) -> f64 {
    let (load, blocks) = (keys as f64 / blocks as f64, blocks as f64);
    let (mut mean, mut mean_square) = (0.0, 0.0);
    // The Poisson chance of `held` keys in a block, and that these miss one given bit, or two.
    let (mut held, mut chance, mut miss_one, mut miss_two) = (0, exp(-load), 1.0, 1.0);
    while held < keys {
        let next_chance = chance * load / (held + 1) as f64;
        // Past the mean, the chances fall faster than a geometric series, which bounds their sum.
        let shrinkage = load / (held + 2) as f64;
        if next_chance * blocks < risk * (1.0 - shrinkage) {
            break;
        }
        (held, chance) = (held + 1, next_chance);
        (miss_one, miss_two) = (miss_one * 31.0 / 32.0, miss_two * 30.0 / 32.0);
        let fill = 1.0 - miss_one;
        let fill_square = (fill + 31.0 * (1.0 - 2.0 * miss_one + miss_two)) / 32.0;
        mean += chance * power(fill, WORDS.into());
        mean_square += chance * power(fill_square, WORDS.into());
    }
    let deviation = sqrt((mean_square - mean * mean).max(0.0) / blocks);
    (mean + luck * deviation + crowded_rate(held) / blocks).min(1.0)
}

/// The rate of a block in which `keys` keys share unusually few bits.
fn crowded_rate(keys: u64) -> f64 {
    let (words, bits) = (u64::from(WORDS), 8 * BLOCK_BYTES as u64);
    rate(unlucky_ones(keys * words, bits, words, LUCK_FOR_RATE), bits, WORDS)
}
