//! `SeenSet`'s laws, on seeded random histories.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::model::Random;
use maybeset::prelude::*;
use maybeset::{SeenExchange, SeenOptions, SeenSet};

const DAY: u64 = 86_400_000;
const YEAR: u64 = 365 * DAY;
const START: u64 = 20_000 * DAY;
const COPIES: usize = 5;
const KEYS: u64 = 300;

/// So low a rate that "maybe" means yes.
fn empty(ttl: Option<u64>) -> SeenSet {
    SeenSet::new(SeenOptions { rate: 1e-9, ttl, ..SeenOptions::default() }).unwrap()
}

/// `set` with a new identity, which unlike an automatic one is the same in every run.
fn renamed(mut set: SeenSet, random: &mut Random) -> SeenSet {
    set.set_device(random.below(u64::MAX));
    set
}

fn merged(ours: &SeenSet, theirs: &SeenSet) -> SeenSet {
    let mut result = ours.clone();
    result.merge(theirs).unwrap();
    result
}

fn reloaded(set: &SeenSet) -> SeenSet {
    let file = set.to_bytes().unwrap();
    assert_eq!(file.len() as u64, set.byte_len());
    SeenSet::from_vec(file).unwrap()
}

#[track_caller]
fn assert_same(one: &SeenSet, other: &SeenSet) {
    assert!(one.to_bytes().unwrap() == other.to_bytes().unwrap(), "{one:?} is not {other:?}");
}

/// Three devices that add, delete, clear, erase and merge while their clocks wander apart.
fn wander(seed: u64, ttl: Option<u64>) -> [SeenSet; 3] {
    let mut random = Random::new(seed);
    let (mut sets, mut clocks) = ([(); 3].map(|()| renamed(empty(ttl), &mut random)), [START; 3]);
    for _ in 0..400 {
        let (device, key) = (random.below(3) as usize, random.below(40));
        clocks[device] = clocks[device] + random.below(100) - 45;
        let other = sets[random.below(3) as usize].clone();
        let set = &mut sets[device];
        set.set_time(clocks[device]).unwrap();
        match random.below(300) {
            0 => set.erase(),
            1..4 => set.clear(),
            4..24 => set.merge(&other).unwrap(),
            24..120 => _ = set.remove(key).unwrap(),
            _ => _ = set.insert(key).unwrap(),
        }
    }
    sets
}

#[test]
fn merging_is_commutative_associative_and_idempotent() {
    for (seed, ttl) in (0..200).zip([None, Some(1000)].into_iter().cycle()) {
        // Seen from one clock, as by a server, the files are equal byte for byte.
        let mut server = empty(ttl);
        server.set_time(START + 1000).unwrap();
        let [a, b, c] = wander(seed, ttl).map(|set| merged(&server, &set));
        assert_same(&merged(&a, &b), &merged(&b, &a));
        assert_same(&merged(&merged(&a, &b), &c), &merged(&a, &merged(&b, &c)));
        assert_same(&merged(&a, &a), &a);
        assert_same(&merged(&merged(&a, &b), &b), &merged(&a, &b));
    }
}

/// An exact add-wins set: every add has a number of its own, and a delete lists those it has seen.
#[derive(Clone, Default)]
struct Model {
    /// The key and the time of each add.
    adds: BTreeMap<u64, (u64, u64)>,
    deleted: BTreeSet<u64>,
    erased_at: u64,
}

impl Model {
    fn delete(&mut self, is_meant: impl Fn(u64) -> bool) {
        self.deleted.extend(self.adds.iter().filter(|(_, add)| is_meant(add.0)).map(|(id, _)| id));
    }

    fn erase(&mut self, now: u64) {
        *self = Self { erased_at: now.max(self.erased_at + 1), ..Self::default() };
    }

    fn merge(&mut self, other: &Self) {
        if other.erased_at > self.erased_at {
            *self = other.clone();
        } else if other.erased_at == self.erased_at {
            self.adds.extend(&other.adds);
            self.deleted.extend(&other.deleted);
        }
    }

    fn keys(&self, now: u64, ttl: Option<u64>) -> BTreeSet<u64> {
        let is_young = |time| ttl.is_none_or(|ttl| 10 * time / ttl + 10 >= 10 * now / ttl);
        let standing = self.adds.iter().filter(|(id, _)| !self.deleted.contains(id));
        standing.filter(|(_, add)| is_young(add.1)).map(|(_, add)| add.0).collect()
    }
}

/// Five copies, each with its model, and a network that loses, repeats and delays messages.
struct World {
    random: Random,
    now: u64,
    ttls: &'static [Option<u64>],
    /// The most by which a clock is ahead of `now` for good.
    skew: u64,
    copies: [(SeenSet, Model); COPIES],
    backups: [(SeenSet, Model); COPIES],
    adds: u64,
}

impl World {
    fn new(seed: u64, ttls: &'static [Option<u64>], skew: u64) -> Self {
        let mut random = Random::new(seed);
        let mut copies =
            [(); COPIES].map(|()| (renamed(empty(ttls[0]), &mut random), Model::default()));
        copies.iter_mut().for_each(|(set, _)| set.set_time(START).unwrap());
        let backups = copies.clone();
        Self { random, now: START, ttls, skew, copies, backups, adds: 0 }
    }

    fn time_of(&self, copy: usize) -> u64 {
        self.now + self.skew * copy as u64 / (COPIES as u64 - 1)
    }

    /// One operation, on a copy whose clock is off by `error`.
    fn step(&mut self, error: i64) {
        let ours = self.random.below(COPIES as u64) as usize;
        let theirs = (ours + 1 + self.random.below(COPIES as u64 - 1) as usize) % COPIES;
        let (key, roll) = (self.random.below(KEYS), self.random.below(1000));
        let (time, their_time) = (self.time_of(ours), self.time_of(theirs));
        self.copies[theirs].0.set_time(their_time).unwrap();
        let [(set, model), other] = self.copies.get_disjoint_mut([ours, theirs]).unwrap();
        set.set_time(time.checked_add_signed(error).unwrap()).unwrap();
        match roll {
            0 if error == 0 => {
                set.erase();
                model.erase(time);
            }
            1..3 => {
                set.clear();
                model.delete(|_| true);
            }
            3..10 => self.backups[ours] = (reloaded(set), model.clone()),
            10..14 => {
                let (saved, its_model) = self.backups[ours].clone();
                (*set, *model) = (renamed(saved, &mut self.random), its_model);
            }
            14..30 => *set = renamed(reloaded(set), &mut self.random),
            30..40 => {
                let ttl = self.ttls[self.random.below(self.ttls.len() as u64) as usize];
                let capacity = 1_000_000 << self.random.below(3);
                set.set_options(SeenOptions { ttl, capacity, rate: 1e-9 }).unwrap();
            }
            40..60 => {
                set.merge(&other.0).unwrap();
                model.merge(&other.1);
            }
            60..150 => self.sync(ours, theirs),
            150..350 => {
                set.remove(key).unwrap();
                model.delete(|each| each == key);
            }
            350..400 => {
                let (key, at) = (KEYS + key, START - key);
                set.insert_at(key, at).unwrap();
                self.record_add(ours, key, at);
            }
            _ => {
                set.insert(key).unwrap();
                self.record_add(ours, key, time);
            }
        }
        self.check(ours);
    }

    fn record_add(&mut self, copy: usize, key: u64, time: u64) {
        self.adds += 1;
        self.copies[copy].1.adds.insert(self.adds, (key, time));
    }

    /// Exchanges that break off at any point, and then one that gets to its end.
    fn sync(&mut self, asker: usize, responder: usize) {
        let [ours, theirs] = self.copies.get_disjoint_mut([asker, responder]).unwrap();
        let (mut requests, mut replies) = (Vec::new(), Vec::new());
        'attempt: loop {
            let mut exchange = SeenExchange::default();
            while let Some(request) = exchange.request(&mut ours.0).unwrap() {
                requests.push(request);
                let mut pick = |sent: &[Vec<u8>]| match self.random.below(10) {
                    0 => None,
                    1 => Some(sent[self.random.below(sent.len() as u64) as usize].clone()),
                    _ => sent.last().cloned(),
                };
                let Some(request) = pick(&requests) else { continue 'attempt };
                replies.push(theirs.0.respond(&request).unwrap());
                let Some(reply) = pick(&replies) else { continue 'attempt };
                exchange.receive(&mut ours.0, &reply).unwrap();
            }
            break;
        }
        ours.1.merge(&theirs.1);
        theirs.1.clone_from(&ours.1);
        self.check(responder);
    }

    /// A key that has expired by any copy's clock need not have been passed on, nor its delete.
    fn check(&mut self, copy: usize) {
        let (time, latest) = (self.time_of(copy), self.time_of(COPIES - 1));
        let (set, model) = &mut self.copies[copy];
        set.set_time(time).unwrap();
        let period = |time| set.ttl().map_or(0, |ttl| 10 * time / ttl);
        let is_expiring = |added| (period(time)..period(latest)).contains(&(period(added) + 10));
        let unsure = model.adds.values().filter(|add| is_expiring(add.1));
        let unsure: BTreeSet<_> = unsure.map(|add| add.0).collect();
        let found: BTreeSet<_> = (0..2 * KEYS).filter(|key| set.contains(key)).collect();
        assert_eq!(&found - &unsure, &model.keys(time, set.ttl()) - &unsure);
        assert!(set.count() >= found.len() as u64);
    }

    fn assert_converges(mut self) {
        self.skew = 0;
        self.now += 1000;
        for copy in (1..COPIES).chain(1..COPIES) {
            self.copies.iter_mut().for_each(|(set, _)| set.set_time(self.now).unwrap());
            self.sync(copy, 0);
        }
        let answers = |(set, _): &(SeenSet, _)| set.unseen(0..2 * KEYS).collect::<Vec<_>>();
        assert!(self.copies.iter().all(|copy| answers(copy) == answers(&self.copies[0])));
    }
}

#[test]
fn five_copies_match_an_exact_set_while_keys_expire() {
    for seed in 0..6 {
        let mut world = World::new(seed, &[Some(10_000)], 900);
        for _ in 0..1500 {
            world.now += world.random.below(40);
            world.step(0);
        }
        world.assert_converges();
    }
}

#[test]
fn five_copies_match_an_exact_set_through_other_ttls_and_clocks_that_are_years_out() {
    const TTLS: [Option<u64>; 3] = [Some(30 * DAY), Some(DAY), None];
    for seed in 0..8 {
        let mut world = World::new(seed, if seed < 2 { &[None] } else { &TTLS }, 3_600_000);
        for _ in 0..1200 {
            world.now += world.random.below(40_000);
            let years = [-3, -1, 2, 5].get(world.random.below(20) as usize).unwrap_or(&0);
            world.step(years * YEAR as i64);
        }
        world.assert_converges();
    }
}

/// No model can follow this: syncs overlap with each other and with changes, and many never end.
#[test]
fn five_copies_converge_whoever_gets_whichever_message() {
    for seed in 0..10 {
        let mut random = Random::new(seed);
        let mut sets =
            [(); COPIES].map(|()| (renamed(empty(None), &mut random), SeenExchange::default()));
        let (mut requests, mut replies) = (Vec::new(), Vec::new());
        let mut undeleted = BTreeSet::new();
        for step in 0..1500 {
            let (set, exchange) = &mut sets[random.below(COPIES as u64) as usize];
            let key = random.below(KEYS);
            let recent = |sent: &[Vec<u8>]| sent.iter().nth_back(key as usize % 4).cloned();
            match random.below(7) {
                0 => _ = set.remove(key).unwrap(),
                1 => _ = set.insert(key).unwrap(),
                2 => _ = (set.insert(KEYS + step).unwrap(), undeleted.insert(KEYS + step)),
                3 | 4 => match exchange.request(set) {
                    Ok(Some(request)) => requests.push(request),
                    _ => *exchange = SeenExchange::default(),
                },
                5 => replies.extend(recent(&requests).map(|each| set.respond(&each).unwrap())),
                _ => _ = recent(&replies).map(|each| exchange.receive(set, &each).unwrap()),
            }
        }
        let [(server, _), others @ ..] = &mut sets;
        for index in (0..others.len()).chain(0..others.len()) {
            let (set, mut exchange) = (&mut others[index].0, SeenExchange::default());
            while let Some(request) = exchange.request(set).unwrap() {
                exchange.receive(set, &server.respond(&request).unwrap()).unwrap();
            }
        }
        others.iter().for_each(|(set, _)| assert_same(set, server));
        assert!(undeleted.iter().all(|key| server.contains(key)));
    }
}
