//! Asking a filter about a batch of keys. A long column is shared among threads.

use std::num::NonZero;
use std::sync::LazyLock;
use std::{env, mem, panic, thread};

use arrow_array::Array;
use maybeset::Kind;
use maybeset::raw::memory;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::batch::{self, GROUP, Groups};
use crate::column;
use crate::error::Result;
use crate::structure::Structure;

/// So many take about twenty times as long as starting a thread does.
const LEAST_ROWS_OF_A_THREAD: usize = 1 << 15;

/// As for the command line: one for each core, up to `MAYBESET_THREADS` or else four.
static THREADS: LazyLock<usize> = LazyLock::new(|| {
    let given = env::var("MAYBESET_THREADS").ok().and_then(|text| text.parse().ok());
    thread::available_parallelism().map_or(1, NonZero::get).min(given.map_or(4, NonZero::get))
});

pub fn ask(filter: &Structure, keys: &Bound<'_, PyAny>) -> Result<Vec<bool>> {
    let mut answers = Vec::new();
    // This kind stores whole keys, so it cannot answer for a hash.
    if filter.read().kind() == Kind::InverseBloom {
        batch::for_each(keys, |key| Ok(memory::push(&mut answers, filter.contains(key)?)?))?;
    } else if column::is_column(keys)? {
        column::for_each_chunk(keys, |chunk| {
            ask_in_threads(filter, chunk, grow(&mut answers, chunk.len())?)
        })?;
    } else {
        let mut groups = Groups::new(filter.seed(), |group: &[_]| {
            ask_group(filter, group, grow(&mut answers, group.len())?)
        });
        batch::for_each(keys, |key| groups.push(key))?;
        groups.flush()?;
    }
    Ok(answers)
}

/// A byte for each key: 0 for "no", and 1 for "maybe".
pub fn into_python(py: Python<'_>, answers: Vec<bool>) -> Result<Bound<'_, PyByteArray>> {
    Ok(PyByteArray::new_with(py, answers.len(), |bytes| {
        bytes.copy_from_slice(bytemuck::cast_slice(&answers));
        Ok(())
    })?)
}

/// Makes room for `more` answers, and returns that room.
fn grow(answers: &mut Vec<bool>, more: usize) -> Result<&mut [bool]> {
    let len = answers.len();
    if answers.capacity() - len < more {
        memory::reserve(answers, more.max(len))?;
    }
    answers.resize(len + more, false);
    Ok(&mut answers[len..])
}

fn ask_in_threads(filter: &Structure, chunk: &dyn Array, answers: &mut [bool]) -> Result<()> {
    let threads = chunk.len() / LEAST_ROWS_OF_A_THREAD;
    if threads < 2 {
        return ask_chunk(filter, chunk, answers);
    }
    let share = chunk.len().div_ceil(threads.min(*THREADS));
    let (own, rest) = answers.split_at_mut(share);
    thread::scope(|scope| {
        let mut others = Vec::new();
        for (answers, number) in rest.chunks_mut(share).zip(1..) {
            let part = chunk.slice(number * share, answers.len());
            let work = move || ask_chunk(filter, &part, answers);
            others.push(thread::Builder::new().spawn_scoped(scope, work).map_err(PyErr::from)?);
        }
        ask_chunk(filter, &chunk.slice(0, share), own)?;
        others
            .into_iter()
            .try_for_each(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

fn ask_chunk(filter: &Structure, chunk: &dyn Array, mut answers: &mut [bool]) -> Result<()> {
    let mut groups = Groups::new(filter.seed(), |group: &[_]| {
        let (own, rest) = mem::take(&mut answers).split_at_mut(group.len());
        answers = rest;
        ask_group(filter, group, own)
    });
    column::read_chunk(chunk, &mut |key| groups.push(key))?;
    groups.flush()
}

fn ask_group(filter: &Structure, group: &[Option<u64>], answers: &mut [bool]) -> Result<()> {
    let hashes = &mut [0; GROUP][..group.len()];
    hashes.iter_mut().zip(group).for_each(|(hash, given)| *hash = given.unwrap_or(0));
    filter.read().contains_hashes(hashes, answers)?;
    answers.iter_mut().zip(group).for_each(|(answer, given)| *answer &= given.is_some());
    Ok(())
}
