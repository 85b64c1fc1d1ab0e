//! Time, in periods of a tenth of the ttl, from a clock that may be wrong.
//!
//! Keys are hidden by what the clock says now, which can be undone, and dropped by what it has
//! proved, which cannot:
//!
//! ```text
//!          proved                    a jump                     proved again
//! ---o--o--o--o - - - - - - - - - - - > o--o--o--o--o--o--o--o--o--o--o--o--o--->
//!                                       '---- in doubt for a ttl ----'
//! ```

use super::encoding::{read_varint, write_varint};
use super::version::{MAX_MILLISECONDS, Span, Version};
use crate::Result;
use crate::error::check_option;
use crate::format::{Reader, Writer};

/// A key outlives the period of its add by this many, so it lasts from 1 to 1.1 times the ttl.
const PERIODS_PER_TTL: u64 = 10;

/// One step of a clock in doubt counts for at most this many periods. It then takes three steps to
/// prove it, so that a second and a third wrong reading do no harm either.
const MOST_PERIODS_PER_STEP: u64 = 4;

pub const DAY: u64 = 86_400_000;

/// If a clock that is behind moves on by a ttl and this much more, it was set, and did not run.
const LONGEST_ABSENCE: u64 = 180 * DAY;

/// What one copy of a set has been told of the time. Merging never touches it.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// In milliseconds, or 0 for none.
    ttl: u64,
    /// The period of the last reading, if there was one with this ttl.
    now: Span,
    /// A time that has certainly come. Without a ttl, it stays at the time of the set's making.
    proved: u64,
    doubt: Option<Doubt>,
    /// Nothing is dropped until this is proved. After a step back, either time may be the wrong one.
    truce: u64,
    /// The last reading itself, which is not saved.
    reading: Option<u64>,
    /// Whether the next reading is kept as the time of the set's making, even without a ttl.
    pub is_new: bool,
}

/// The run of readings since the clock jumped.
#[derive(Clone, Copy)]
struct Doubt {
    since: u64,
    /// For how long it has been seen to run.
    credit: u64,
}

impl Clock {
    /// This clock with another ttl. It has to be read again before it dates anything.
    pub fn with_ttl(self, ttl: Option<u64>) -> Result<Self> {
        let is_valid = ttl.is_none_or(|ttl| (1..=MAX_MILLISECONDS).contains(&ttl));
        let ttl = ttl.unwrap_or(0);
        check_option(is_valid, "ttl", "from 1 to 8.64e15 milliseconds", ttl)?;
        if ttl == self.ttl {
            return Ok(self);
        }
        Ok(Self { ttl, now: Span::UNKNOWN, doubt: None, ..self })
    }

    pub fn having_proved(self, proved: u64) -> Self {
        Self { proved, ..self }
    }

    /// Takes a reading, and returns the clock that follows if it is in another period.
    #[inline]
    pub fn read_time(&mut self, time: u64) -> Result<Option<Self>> {
        check_time("now", time)?;
        self.reading = Some(time);
        let is_first = self.proved == 0 && !self.now.is_known();
        if is_first && (self.ttl > 0 || self.is_new) {
            self.proved = time;
        }
        let is_same = self.ttl == 0 || time.wrapping_sub(self.now.start) < self.now.len;
        Ok((!is_same).then(|| self.stepped_to(self.period_of(time))))
    }

    fn stepped_to(self, now: Span) -> Self {
        let (from, to) = (self.now.start, now.start);
        let (mut proved, mut truce) = (self.proved, self.truce);
        if now.end() + self.period() <= proved {
            truce = proved + self.ttl;
        }
        let mut doubt = Doubt { since: to, credit: 0 };
        // A clock that comes back from behind has jumped again, even if only part of the way.
        let stays_behind = now.end() <= proved && to <= from + self.ttl + LONGEST_ABSENCE;
        let goes_on = from < to && self.is_behind() == stays_behind;
        if let Some(Doubt { since, credit }) = self.doubt.filter(|_| goes_on) {
            let earned = credit + (to - from).min(MOST_PERIODS_PER_STEP * self.period());
            if earned < self.ttl {
                doubt = Doubt { since, credit: earned };
            } else {
                // Any step that earned less than its length may have been a jump, and so may this one.
                proved = if since + credit == from { from } else { since };
                truce = 0;
            }
        }
        if proved < now.end() && to <= proved + self.period() {
            return Self { now, proved: proved.max(to), doubt: None, truce, ..self };
        }
        Self { now, proved, doubt: Some(doubt), truce, ..self }
    }

    pub fn ttl(&self) -> Option<u64> {
        (self.ttl > 0).then_some(self.ttl)
    }

    /// The last reading, unless a later time is proved.
    pub fn latest(&self) -> u64 {
        self.reading.unwrap_or(self.now.start).max(self.proved)
    }

    /// The last reading since the set was made or loaded.
    pub fn reading(&self) -> Option<u64> {
        self.reading
    }

    pub fn proved(&self) -> u64 {
        self.proved
    }

    /// The date of an add made now. A clock that is behind only guesses, lest the key expire as
    /// soon as the clock is put right.
    pub fn date(&self) -> Span {
        if self.is_behind() { Span { len: 0, ..self.now } } else { self.now }
    }

    /// The period that `time` is in; without a ttl, the day.
    pub fn period_of(&self, time: u64) -> Span {
        let ttl = self.ttl().unwrap_or(PERIODS_PER_TTL * DAY);
        numbered_period(time * PERIODS_PER_TTL / ttl, ttl)
    }

    /// From when on a date is still to come. A peer may be a period ahead without being wrong.
    pub fn future(&self) -> u64 {
        self.now.end() + self.period()
    }

    /// Keys whose dates end by this time are hidden.
    pub fn hidden_until(&self) -> u64 {
        self.now.start.saturating_sub(self.ttl)
    }

    /// Keys whose dates end by this time have certainly expired.
    pub fn expired_until(&self) -> u64 {
        let certain = if self.proved < self.truce { 0 } else { self.now.start.min(self.proved) };
        certain.saturating_sub(self.ttl)
    }

    /// Whether `version` makes its key present.
    pub fn shows(&self, version: &Version) -> bool {
        let date = version.date_before(self.future());
        let date = if date.is_known() { date } else { self.guess_date(version) };
        !version.is_deleted && date.end() > self.hidden_until()
    }

    /// `version` with a date that will expire, or nothing if it can be dropped. `before` is this
    /// clock at its previous reading.
    pub fn settle(&self, mut version: Version, before: &Self) -> Option<Version> {
        if !self.now.is_known() {
            return Some(version);
        }
        let date = version.date_before(self.future().max(self.proved + 2 * self.period()));
        if !self.is_behind() && (!date.is_known() || date.start >= self.future()) {
            // A notice that is itself still to come is only a better date.
            if date.end() < version.date.end() {
                version.date = date;
            }
            let was_right = before.is_behind() && self.now.end() <= before.proved;
            let noticed = if was_right { before.guess_date(&version) } else { self.now };
            return Some(Version { noticed, ..version });
        }
        // A step of one period passes for the truth, so a key is kept for one more.
        (date.end() + self.period() > self.expired_until()).then_some(version)
    }

    /// For a version that nobody has dated: a clock that is behind may yet turn out to be right.
    fn guess_date(&self, version: &Version) -> Span {
        let Some(Doubt { since, .. }) = self.doubt else { return self.now };
        let guess = if version.date.is_known() { 0 } else { version.date.start };
        self.period_of(guess.min(self.now.start).max(since))
    }

    fn is_behind(&self) -> bool {
        self.now.end() <= self.proved
    }

    fn period(&self) -> u64 {
        self.ttl.div_ceil(PERIODS_PER_TTL)
    }

    pub fn write(&self, body: &mut Writer) {
        let now = if self.now.is_known() { self.now.start + 1 } else { 0 };
        let (since, credit) = self.doubt.map_or((0, 0), |doubt| (doubt.since + 1, doubt.credit));
        for number in [self.ttl, now, self.proved, since, credit, self.truce] {
            write_varint(body, number);
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let [ttl, now, proved, since, credit, truce] = [(); 6].map(|()| read_varint(body));
        body.require(ttl <= MAX_MILLISECONDS, "ttl");
        let is_in_range = now <= MAX_MILLISECONDS + 1 && proved <= MAX_MILLISECONDS;
        let is_in_order = since <= now && credit <= ttl && (ttl > 0 || now == 0);
        body.require(is_in_range && is_in_order, "clock");
        body.status()?;
        let doubt = since.checked_sub(1).map(|since| Doubt { since, credit });
        let clock = Self { ttl, proved, doubt, truce, ..Self::default() };
        Ok(if now == 0 { clock } else { Self { now: clock.period_of(now - 1), ..clock } })
    }
}

/// The times `t` for which `10 * t / ttl` is `number`.
pub fn numbered_period(number: u64, ttl: u64) -> Span {
    let [start, end] = [number, number + 1].map(|each| (each * ttl).div_ceil(PERIODS_PER_TTL));
    Span { start, len: (end - start).max(1) }
}

pub fn check_time(option: &'static str, time: u64) -> Result<()> {
    check_option(time <= MAX_MILLISECONDS, option, "at most 8.64e15 milliseconds", time)
}
