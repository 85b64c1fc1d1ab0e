//! The first chunk of a dump.
//!
//! ```text
//! count u64 | stages u32 | options u32 | expansion u32 | stages × 53 bytes
//! ```

use alloc::vec::Vec;

use super::stage::Stage;
use crate::error::Fault;
use crate::format::{Reader, Writer};
use crate::{Error, ErrorKind, Result, memory};

const FIXED_BYTES: u64 = 20;
pub const STAGE_BYTES: u64 = 53;
/// The options for 64-bit hashes and for sizes that are no powers of two.
const USUAL_OPTIONS: u32 = 5;
const NON_SCALING: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub is_scaling: bool,
    pub expansion: u32,
    pub stages: Vec<Stage>,
}

impl Header {
    pub fn count(&self) -> u64 {
        self.stages.iter().map(|stage| stage.count).sum()
    }

    pub fn byte_len(&self) -> u64 {
        FIXED_BYTES + STAGE_BYTES * self.stages.len() as u64
    }

    pub fn write(&self, header: &mut Writer) {
        header.u64(self.count());
        header.u32(self.stages.len() as u32);
        header.u32(USUAL_OPTIONS | if self.is_scaling { 0 } else { NON_SCALING });
        header.u32(self.expansion);
        self.stages.iter().for_each(|stage| stage.write(header));
    }

    pub fn read(fields: &mut Reader) -> Result<Self> {
        const OTHER_RELEASE: Fault = Fault::new(
            ErrorKind::UnsupportedVersion,
            "the dump has the options {actual}, not 5 or 13: it is no BF.SCANDUMP, or from a release of RedisBloom that hashes or sizes in another way; build the filter again from its keys",
        );
        let (count, len, options, expansion) =
            (fields.u64(), fields.u32(), fields.u32(), fields.u32());
        fields.status().map_err(|_| damaged())?;
        if options & !NON_SCALING != USUAL_OPTIONS {
            return Err(OTHER_RELEASE.actual(options).error());
        }
        let mut header =
            Self { is_scaling: options == USUAL_OPTIONS, expansion, stages: Vec::new() };
        for _ in 0..len {
            memory::push(&mut header.stages, Stage::read(fields).ok_or_else(damaged)?)?;
        }
        let is_sound = fields.status().is_ok() && len > 0 && header.count() == count;
        if is_sound { Ok(header) } else { Err(damaged()) }
    }
}

pub fn damaged() -> Error {
    const DAMAGED: Fault = Fault::new(
        ErrorKind::CorruptData,
        "the dump's header is damaged; dump the filter again, and keep each reply as bytes",
    );
    DAMAGED.error()
}
