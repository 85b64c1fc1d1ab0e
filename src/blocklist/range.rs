//! Ranges of IP addresses.
//!
//! A range is listed under a name made of its first address and its length, and a lookup tries every
//! length. So ranges are filtered, patched and confirmed as hosts are.

use core::net::{Ipv4Addr, Ipv6Addr};

/// IPv4 addresses are taken as `::ffff:a.b.c.d`, which puts this many bits before their own.
const IPV4_OFFSET: u8 = 96;

/// An address of either family.
#[derive(Clone, Copy)]
pub struct Address {
    bits: u128,
    /// The length of the range that is its whole family.
    shortest: u8,
}

impl Address {
    /// The address that a canonical `host` is, if it is one.
    pub fn of(host: &[u8]) -> Option<Self> {
        let (address, shortest): (Ipv6Addr, _) = match host {
            [b'[', inner @ .., b']'] => (str::from_utf8(inner).ok()?.parse().ok()?, 0),
            [.., b'0'..=b'9'] => {
                (str::from_utf8(host).ok()?.parse::<Ipv4Addr>().ok()?.to_ipv6_mapped(), IPV4_OFFSET)
            }
            _ => return None,
        };
        Some(Self { bits: address.into(), shortest })
    }

    /// The names of all the ranges that hold it, widest first. The nth has a prefix of n + 1 bits.
    pub fn ranges(self) -> impl Iterator<Item = [u8; 34]> {
        (self.shortest..128).map(move |last_bit| {
            let mut bytes = [last_bit + 1; 17];
            bytes[..16].copy_from_slice(&(self.bits & u128::MAX << (127 - last_bit)).to_be_bytes());
            let digit = |i: usize| bytes[i / 2] >> (4 - i % 2 * 4) & 15;
            core::array::from_fn(|i| b"0123456789abcdef"[usize::from(digit(i))])
        })
    }
}

/// The name of the range that is written `address/bits`, and has this canonical host and path.
pub fn range_name(written: &[u8], host: &[u8], path: &[u8]) -> Option<[u8; 34]> {
    let address = Address::of(host)?;
    let bits: u8 = str::from_utf8(path.get(1..)?).ok()?.parse().ok()?;
    // The canonical form makes an IPv4 host of `[::ffff:a.b.c.d]`, whose bits count from further left.
    let skipped = if written.contains(&b'[') { address.shortest } else { 0 };
    address.ranges().nth(bits.checked_sub(skipped + 1)?.into())
}
