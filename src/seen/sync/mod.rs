//! Brings two copies into step with messages that grow with their difference, not with their size.
//!
//! ```text
//! asker                                                       responder
//!   |-- its latest changes, and a sketch of all its entries ---->|
//!   |<-- the entries that it lacks, and the ids of those wanted -|    or: try a wider sketch
//!   |-- the entries wanted, if any ----------------------------->|
//!   |<-- nothing ------------------------------------------------|
//! ```
//!
//! Neither side remembers the other, and taking a message in is a merge. So one that is lost,
//! repeated or late does no harm, and nor does a side that has gone back to a backup.

mod message;
mod scope;
mod sketch;

use alloc::vec::Vec;
use core::mem;

use message::{Ask, Message, Outcome, Reply, checksum};
use scope::Scope;
use sketch::{MAX_WIDTH, Sketch};

use super::history::History;
use super::layer::Layer;
use crate::error::Fault;
use crate::{ErrorKind, Result, SeenSet, Structure};

/// The width of the first sketch, which lists about a dozen differences.
const FIRST_WIDTH: usize = 8;
/// A round trip costs more than a few cells too many.
const WIDENING: usize = 8;
/// Twice what the widest sketch and a change of scope take.
const MAX_REQUESTS: u32 = 16;

const ENDLESS: Fault = Fault::new(
    ErrorKind::CorruptData,
    "the sync has not ended after {actual} requests; see that each reply is what respond() made of its request, and is not cached",
);

/// The asking side of one sync, over any transport. The set may be used and changed between calls.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{SeenExchange, SeenOptions, SeenSet};
///
/// let mut phone = SeenSet::new(SeenOptions::default())?;
/// let mut server = phone.clone();
/// phone.insert("tides")?;
/// server.insert("owls")?;
///
/// let mut exchange = SeenExchange::default();
/// while let Some(request) = exchange.request(&mut phone)? {
///     let reply = server.respond(&request)?;
///     exchange.receive(&mut phone, &reply)?;
/// }
/// assert!(phone.contains("owls") && server.contains("tides"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Default)]
pub struct SeenExchange {
    step: Step,
    /// That of the last sketch.
    scope: Scope,
    /// Where the responder wants the scope to start.
    after: Option<u64>,
    /// The checksum of the last request.
    request: u64,
    requests: u32,
}

enum Step {
    Compare { width: usize },
    Deliver { ids: Vec<u64> },
}

impl Default for Step {
    fn default() -> Self {
        Self::Compare { width: FIRST_WIDTH }
    }
}

impl SeenExchange {
    /// The next message for the other side's [`respond`](SeenSet::respond), or nothing once both
    /// are in step. If a message or its reply is lost, call this again.
    pub fn request(&mut self, set: &mut SeenSet) -> Result<Option<Vec<u8>>> {
        let (content, history) = match self.step {
            Step::Compare { width } => self.comparison(set, width)?,
            Step::Deliver { ref ids } => {
                let (wanted, _) = self.scope.select(ids, &set.history, &set.clock)?;
                // None was wanted, or the reply has brought newer versions of them all.
                if wanted.layers().is_empty() {
                    return Ok(None);
                }
                (Ask::Nothing, wanted)
            }
        };
        if self.requests == MAX_REQUESTS {
            return Err(ENDLESS.actual(MAX_REQUESTS).error());
        }
        let (seed, time) = (set.header().seed(), set.clock.reading());
        let request = Message { seed, content, history, time }.encode()?;
        (self.request, self.requests) = (checksum(&request), self.requests + 1);
        Ok(Some(request))
    }

    fn comparison(&mut self, set: &mut SeenSet, width: usize) -> Result<(Ask, History)> {
        let unsent = mem::take(&mut set.unsent);
        let SeenSet { history, clock, .. } = &*set;
        let (earliest, future) = (clock.expired_until(), clock.future());
        if width > MAX_WIDTH || history.layer_bytes() <= Sketch::byte_len(width) {
            let scope = Scope { after: earliest, future, salt: 0 };
            return Ok((Ask::TheRest(scope), history.packed(clock)?));
        }
        let after = self.after.map_or(clock.hidden_until(), |after| after.max(earliest));
        self.scope = Scope { after, future, salt: history.total(Layer::len) };
        let mut sketch = Sketch::new(width)?;
        self.scope.fill(&mut sketch, history)?;
        Ok((
            Ask::Differences { scope: self.scope, earliest, sketch },
            unsent.entries_in(history, clock)?,
        ))
    }

    /// Takes in the reply to the last request. One that is refused changes nothing.
    pub fn receive(&mut self, set: &mut SeenSet, reply: &[u8]) -> Result<()> {
        let Message::<Reply> { content, history, time, .. } = Message::decode(reply, set.header())?;
        let is_erased = set.history.erasure().is_before(history.erasure());
        let loses_entries = is_erased && !set.history.layers().is_empty();
        set.replace_history(set.history.union(&history, &set.clock, time)?);
        if loses_entries {
            // What was compared is gone.
            self.step = Step::default();
            return Ok(());
        }
        // The entries of a reply to another request are good, but it does not say what is missing.
        if content.request != self.request {
            return Ok(());
        }
        self.step = match (content.outcome, &self.step) {
            (Outcome::Wanted(ids), _) => Step::Deliver { ids },
            (Outcome::Retry { after, .. }, &Step::Compare { width })
                if self.after.is_none() && after != self.scope.after =>
            {
                self.after = Some(after);
                Step::Compare { width }
            }
            (Outcome::Retry { after, len }, &Step::Compare { width }) => {
                self.after = Some(after);
                let known = len.abs_diff(set.history.total(Layer::len)).min(2 * MAX_WIDTH as u64);
                Step::Compare {
                    width: (WIDENING * width).max((known as usize / 2).next_power_of_two()),
                }
            }
            (Outcome::Retry { .. }, _) => Step::default(),
        };
        Ok(())
    }
}

impl SeenSet {
    /// Refuses a message of `len` bytes, if that is too many, before the caller makes room for it.
    pub fn check_message_len(len: u64) -> Result<()> {
        message::check_message_len(len)
    }

    /// Takes in a request from a [`SeenExchange`], and returns the reply. It needs no state but what
    /// the set's file holds. A request that is refused changes nothing.
    pub fn respond(&mut self, request: &[u8]) -> Result<Vec<u8>> {
        let Message { content: ask, history: theirs, seed, time } =
            Message::decode(request, self.header())?;
        theirs.erasure().check_leaves_room(&self.clock)?;
        let union = self.history.union(&theirs, &self.clock, time)?;
        let (ours, clock) = (union.as_ref().unwrap_or(&self.history), &self.clock);
        let (history, outcome) = match ask {
            Ask::Nothing => (ours.emptied(), Outcome::Wanted(Vec::new())),
            Ask::TheRest(scope) => {
                let mut lacking = ours.without(&theirs, clock)?;
                lacking.refresh(clock, &|version| scope.keep(version))?;
                (lacking, Outcome::Wanted(Vec::new()))
            }
            Ask::Differences { scope, earliest, mut sketch } => {
                // All that either side shows, as far as both have kept it.
                let shown_after = scope.after.min(clock.hidden_until());
                let after = shown_after.max(earliest).max(clock.expired_until());
                let mut differences = None;
                if after == scope.after {
                    scope.fill(&mut sketch, ours)?;
                    differences = sketch.peel()?;
                }
                match differences {
                    Some(ids) => {
                        let (lacking, wanted) = scope.select(&ids, ours, clock)?;
                        (lacking, Outcome::Wanted(wanted))
                    }
                    None => (ours.emptied(), Outcome::Retry { after, len: ours.total(Layer::len) }),
                }
            }
        };
        let content = Reply { request: checksum(request), outcome };
        let reply = Message { seed, content, history, time: clock.reading() }.encode()?;
        self.replace_history(union);
        Ok(reply)
    }
}

impl_debug!(SeenExchange: requests);
