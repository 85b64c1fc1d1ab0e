//! The file of a patch: a blocklist's file, with its zeros run-length encoded.
//!
//! A ribbon comes in blocks of 64 slots, and the slots that no key takes are zero. A patch has up to
//! nine small ribbons, so those zeros can be half of it.

use alloc::vec::Vec;

use crate::format::{Body, Reader, Writer};
use crate::{Header, Kind, Result, memory};

/// Keeps a forged patch from unpacking to many times its size.
const LONGEST_RUN: u8 = 16;
const ZEROS: &[u8] = &[0; LONGEST_RUN as usize];

/// Bytes in which each zero is followed by the number of zeros that it stands for.
pub struct PatchFile {
    pub header: Header,
    bytes: Vec<u8>,
}

impl PatchFile {
    pub fn new(header: Header, plain: &[u8]) -> Result<Self> {
        let mut bytes = Vec::new();
        for &byte in plain {
            match (byte, &mut bytes[..]) {
                (0, [.., 0, run @ ..LONGEST_RUN]) => *run += 1,
                (0, _) => memory::append(&mut bytes, &[&[0, 1]])?,
                _ => memory::append(&mut bytes, &[&[byte]])?,
            }
        }
        Ok(Self { header, bytes })
    }

    /// The original file. It has its own checksum, so a wrong run length needs no check here.
    pub fn unpack(&self) -> Result<Vec<u8>> {
        let (mut plain, mut rest) = (Vec::new(), self.bytes.as_slice());
        loop {
            let piece;
            (piece, rest) = match rest {
                [0, run, after @ ..] => (&ZEROS[..LONGEST_RUN.min(*run).into()], after),
                [_, ..] => rest.split_at(1),
                [] => return Ok(plain),
            };
            memory::append(&mut plain, &[piece])?;
        }
    }
}

impl Body for PatchFile {
    const KIND: Kind = Kind::UrlPatch;

    fn write(&self, body: &mut Writer) {
        body.bytes(&self.bytes);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        Ok(Self { header, bytes: body.table(body.remaining()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::remix;

    #[test]
    fn unpacks_what_it_packed() {
        for one_in in [1, 2, 10, 100] {
            let byte =
                |i| if remix(i, 0).is_multiple_of(one_in) { remix(i, 1) as u8 % 20 } else { 0 };
            let plain: Vec<u8> = (0..5000).map(byte).collect();
            assert_eq!(PatchFile::new(Header::default(), &plain).unwrap().unpack().unwrap(), plain);
        }
    }
}
