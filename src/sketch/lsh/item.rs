use alloc::vec::Vec;

use crate::error::check_size;
use crate::format::{Reader, Writer};
use crate::signature::SignatureShape;
use crate::{Result, memory};

/// The JavaScript type that an id comes back as. Its bytes alone tell one id from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum IdType {
    /// A string.
    Text = 0,
    /// A `Uint8Array`.
    Bytes = 1,
    /// A number, from decimal text.
    Number = 2,
    /// A bigint, from decimal text.
    BigInt = 3,
}

impl IdType {
    /// The type with this number, if `id` can be of it.
    pub(crate) fn checked(code: u8, id: &[u8]) -> Option<Self> {
        let digits = id.strip_prefix(b"-").unwrap_or(id);
        let is_integer = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
        match code {
            0 if str::from_utf8(id).is_ok() => Some(Self::Text),
            1 => Some(Self::Bytes),
            2 if is_integer => Some(Self::Number),
            3 if is_integer => Some(Self::BigInt),
            _ => None,
        }
    }
}

/// An id with its sketch, in one allocation.
#[derive(Clone)]
pub struct Item {
    pub id_type: IdType,
    id_len: u16,
    bytes: Vec<u8>,
}

impl Item {
    pub fn new(id: &[u8], id_type: IdType, sketch: &[u8]) -> Result<Self> {
        check_size("an id", id.len() as u64, u16::MAX.into())?;
        Ok(Self { id_type, id_len: id.len() as u16, bytes: memory::joined(&[id, sketch])? })
    }

    pub fn id(&self) -> &[u8] {
        &self.bytes[..self.id_len.into()]
    }

    pub fn sketch(&self) -> &[u8] {
        &self.bytes[self.id_len.into()..]
    }

    /// What it takes in a file.
    pub fn byte_len(&self) -> u64 {
        3 + self.bytes.len() as u64
    }

    pub fn write(&self, body: &mut Writer) {
        body.u8(self.id_type as u8);
        body.u16(self.id_len);
        body.bytes(&self.bytes);
    }

    pub fn read(shape: &SignatureShape, body: &mut Reader) -> Result<Self> {
        let (code, id_len) = (body.u8(), body.u16());
        let bytes = memory::copied(body.bytes(u64::from(id_len) + shape.byte_len()))?;
        body.status()?;
        let (id, sketch) = bytes.split_at(id_len.into());
        let id_type = IdType::checked(code, id);
        body.require(id_type.is_some(), "id");
        body.require(shape.is_padded(sketch), "padding");
        body.status().map(|()| Self { id_type: id_type.unwrap_or(IdType::Bytes), id_len, bytes })
    }
}
