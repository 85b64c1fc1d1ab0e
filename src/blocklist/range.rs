//! Ranges of IP addresses.
//!
//! A range is stored under a name made of its first address and its prefix length, and a lookup
//! tries every prefix length. So filters, patches and confirmation treat a range like a host.

/// An IPv4 address is stored as `::ffff:a.b.c.d`, so this many bits come before its own 32.
const IPV4_OFFSET: u8 = 96;

/// The 16 bytes of a range's first address and the byte of its length, in hexadecimal.
pub type RangeName = [u8; 34];

/// An IPv4 or IPv6 address.
#[derive(Debug)]
pub struct Address {
    /// In network order. An IPv4 address is stored as `::ffff:a.b.c.d`.
    pub bytes: [u8; 16],
    /// The prefix length that all addresses of its family share: 96 for IPv4, and 0 for IPv6.
    pub family_bits: u8,
}

impl Address {
    /// Parses a host as a URL parser writes it: `192.0.2.1` or `[2001:db8::1]`. Using the parsers
    /// of `core::net` instead would add over a kilobyte to the download of a client.
    pub fn of(host: &[u8]) -> Option<Self> {
        let mut bytes = [0; 16];
        let (text, separator, radix, mut len) = match host {
            [b'[', inner @ .., b']'] => (inner, b':', 16, 0),
            [.., b'0'..=b'9'] => (host, b'.', 10, 12),
            _ => return None,
        };
        let (is_ipv4, mut gap) = (len > 0, None);
        for part in text.split(|&byte| byte == separator) {
            match (is_ipv4, number(part, radix).map(u16::to_be_bytes)) {
                (false, _) if part.is_empty() && gap.is_none_or(|at| at == len) => gap = Some(len),
                (true, Some([0, octet])) => {
                    *bytes.get_mut(len)? = octet;
                    len += 1;
                }
                (false, Some(group)) => {
                    *bytes.get_mut(len..)?.first_chunk_mut()? = group;
                    len += 2;
                }
                _ => return None,
            }
        }
        // Move the groups after `::` to the end, and fill the gap with zeros.
        let gap = gap.or((len == 16).then_some(16))?;
        bytes.copy_within(gap..len, gap + 16 - len);
        bytes[gap..gap + 16 - len].fill(0);
        if is_ipv4 {
            bytes[10..12].fill(0xff);
        }
        Some(Self { bytes, family_bits: if is_ipv4 { IPV4_OFFSET } else { 0 } })
    }

    /// The name of the range that contains this address and has a prefix of `bits`, out of 128.
    #[inline(never)]
    pub fn range(&self, bits: u8) -> RangeName {
        let (mut name, mut left) = ([0; 34], bits);
        for (i, digits) in name.as_chunks_mut().0.iter_mut().enumerate() {
            let mask = (0xff00_u16 >> left.min(8)) as u8;
            let byte = self.bytes.get(i).map_or(bits, |byte| byte & mask);
            *digits = hex_digits(byte);
            left = left.saturating_sub(8);
        }
        name
    }
}

/// The name of a range that is `written` as `address/bits`. `host` and `path` are the two parts of
/// that text, in canonical form.
pub fn range_name(written: &[u8], host: &[u8], path: &[u8]) -> Option<RangeName> {
    let address = Address::of(host)?;
    // The canonical host of `[::ffff:a.b.c.d]/120` is IPv4, but its length is still out of 128
    // bits.
    let is_bracketed = written.iter().rev().any(|&byte| byte == b']');
    let offset = if is_bracketed { 0 } else { address.family_bits };
    let bits = number(path.get(1..)?, 10)?.checked_add(offset.into())?;
    (bits > address.family_bits.into() && bits <= 128).then(|| address.range(bits as u8))
}

pub fn hex_digits(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)])
}

#[inline(never)]
fn number(digits: &[u8], radix: u16) -> Option<u16> {
    digits.first()?;
    digits.iter().try_fold(0_u16, |sum, &digit| {
        sum.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix.into())? as u16)
    })
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use core::net::{Ipv4Addr, Ipv6Addr};

    use super::*;
    use crate::hash::remix;

    #[test]
    fn reads_addresses_as_the_standard_library_writes_them() {
        let read = |host: &str| Address::of(host.as_bytes()).map(|address| address.bytes);
        for zeros in 0..256 {
            let group = |i: usize| (remix(zeros, i as u64) as u16 >> 1) * (zeros >> i & 1) as u16;
            let six = Ipv6Addr::from(core::array::from_fn::<u16, 8, _>(group));
            assert_eq!(read(&format!("[{six}]")), Some(six.octets()));
            let four = Ipv4Addr::from(remix(zeros, 8) as u32);
            assert_eq!(read(&format!("{four}")), Some(four.to_ipv6_mapped().octets()));
        }
        for host in ["1.2.3", "1.2.3.4.5", "1.2.3.256", "a.b1", "[1::2::3]", "[1:2]", "[10000::]"] {
            assert_eq!(read(host), None, "{host}");
        }
    }
}
