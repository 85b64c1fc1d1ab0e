//! Room in the module's memory that JavaScript holds for a while, by its address and length.
//!
//! A file is downloaded straight into such room, which then becomes a structure's table. So no file
//! is in memory twice.

use alloc::vec::Vec;

use maybeset::raw::memory;
use wasm_bindgen::prelude::*;

use crate::error::Result;

/// Returns the address of `len` zeros. JavaScript must give them back just once.
#[wasm_bindgen]
pub fn reserve_room(len: usize) -> Result<usize> {
    Ok(memory::zeroed::<u8>(len)?.leak().as_mut_ptr().expose_provenance())
}

/// Takes back what [`reserve_room`] gave.
#[inline(always)]
pub(super) fn take(address: usize, len: usize) -> Vec<u8> {
    #[expect(unsafe_code, reason = "a class around the bytes would add to every download")]
    // SAFETY: JavaScript passes only the address and length of room that it still holds, and
    // `memory::zeroed` allocates exactly that length.
    unsafe {
        Vec::from_raw_parts(core::ptr::with_exposed_provenance_mut(address), len, len)
    }
}

/// Takes it back unused.
#[wasm_bindgen]
pub fn free_room(address: usize, len: usize) {
    take(address, len);
}
