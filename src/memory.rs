//! Allocation that fails with an error. `Vec`'s own methods abort, which in WebAssembly is a trap.

use alloc::vec::Vec;

use bytemuck::{Pod, Zeroable};

use crate::error::Fault;
use crate::{Error, ErrorKind, Result, Value};

/// The memory that each allocation here must leave free, for the small ones that would abort: an
/// error, a binding's box, a copy of the metadata. Native systems overcommit, so there it would prove
/// nothing to reserve it.
const HEADROOM_BYTES: usize = if cfg!(target_arch = "wasm32") { 1 << 17 } else { 0 };

/// Allocates the headroom, if so much is free. Dropping the result gives it back.
#[inline(never)]
fn headroom() -> Option<Vec<u8>> {
    let mut held = Vec::new();
    held.try_reserve_exact(HEADROOM_BYTES).ok()?;
    Some(core::hint::black_box(held))
}

fn out_of_memory<T>(len: usize) -> Error {
    const NO_MEMORY: Fault =
        Fault::new(ErrorKind::TooLarge, "no memory for another {actual}; free some filters");
    NO_MEMORY.actual(Value::Bytes((len as u64).saturating_mul(size_of::<T>() as u64))).error()
}

/// A vector of `len` zeros.
#[inline(never)]
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let items = bytemuck::try_zeroed_vec(len).ok().filter(|_| headroom().is_some());
    items.ok_or_else(|| out_of_memory::<T>(len))
}

/// A copy of `items`.
pub fn copied<T: Pod>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = zeroed(items.len())?;
    copy.copy_from_slice(items);
    Ok(copy)
}

/// Makes room for exactly `additional` more items.
pub fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result<()> {
    let reserved = headroom().and_then(|_held| items.try_reserve_exact(additional).ok());
    reserved.ok_or_else(|| out_of_memory::<T>(additional))
}

/// Appends `item`, doubling the vector when it is full.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        reserve(items, items.len().max(4))?;
    }
    items.push(item);
    Ok(())
}

/// Like [`push`], but puts `item` at the index `at`.
pub fn insert<T>(items: &mut Vec<T>, at: usize, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        reserve(items, items.len().max(4))?;
    }
    items.insert(at, item);
    Ok(())
}

/// Appends `pieces`, at least doubling the vector when it is full.
#[inline(never)]
pub fn append(bytes: &mut Vec<u8>, pieces: &[&[u8]]) -> Result<()> {
    for piece in pieces {
        if piece.len() > bytes.capacity() - bytes.len() {
            reserve(bytes, bytes.len().max(piece.len()))?;
        }
        bytes.extend_from_slice(piece);
    }
    Ok(())
}

/// `pieces`, end to end.
pub fn joined(pieces: &[&[u8]]) -> Result<Vec<u8>> {
    let mut whole = Vec::new();
    reserve(&mut whole, pieces.iter().map(|piece| piece.len()).sum())?;
    pieces.iter().for_each(|piece| whole.extend_from_slice(piece));
    Ok(whole)
}

/// Gathers `items` into a vector.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let (mut items, mut gathered) = (items.into_iter(), Vec::new());
    reserve(&mut gathered, items.size_hint().0)?;
    items.try_for_each(|item| push(&mut gathered, item))?;
    Ok(gathered)
}
