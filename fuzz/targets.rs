//! What is done with each input, under libFuzzer and in a quick test. A panic is a fault.

use std::{fmt::Debug, hint::black_box, sync::LazyLock};

use maybeset::prelude::*;
use maybeset::*;
use maybeset_wasm::records::{
    Column, HeaderWatch, JsonLines, Lines, RecordSplitter, Rows, json_shape,
};

use crate::seeds::{self, KEYS};
use crate::watch::largest_allocation;

/// A parser under test.
pub struct Target {
    /// Sound inputs.
    pub seeds: fn() -> Vec<Vec<u8>>,
    body: fn(&[u8]) -> Option<()>,
}

/// `.mset` files of every kind, and patches.
pub const CONTAINERS: Target = Target { seeds: seeds::containers, body: container };
/// The files of Guava, Spark, Bitcoin and Parquet.
pub const FOREIGN: Target = Target { seeds: seeds::foreign, body: foreign };
/// The files and dumps of Redis's filters, and the files of those from npm.
pub const IMPORTS: Target = Target { seeds: seeds::imports, body: imports };
/// URLs, as entries and as queries.
pub const URLS: Target = Target { seeds: seeds::urls, body: urls };
/// Lines, tables and JSON Lines.
pub const RECORDS: Target = Target { seeds: seeds::records, body: records };

impl Target {
    /// Checks what comes of `input`, and says whether the parser accepted it.
    pub fn run(&self, input: &[u8]) -> bool {
        let (largest, outcome) = largest_allocation(|| (self.body)(input));
        let allowed = (4 << 20) + 256 * input.len();
        assert!(largest <= allowed, "{} bytes asked for {largest}", input.len());
        outcome.is_some()
    }
}

// Containers

/// The bases of patches, and the partners in merges.
static SOUND_FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(seeds::containers);

fn sound<S: Structure>() -> impl Iterator<Item = S> {
    let files = SOUND_FILES.iter().filter(|file| Kind::of(file) == Some(S::KIND));
    // A sync message has the kind of its set.
    files.filter_map(|file| S::from_bytes(file).ok())
}

/// `input` with its length and checksum put right.
fn sealed(input: &[u8]) -> Option<Vec<u8>> {
    let mut file = input.to_vec();
    let (content, checksum) = file.split_last_chunk_mut()?;
    content.get_mut(4..8)?.copy_from_slice(&(input.len() as u32).to_le_bytes());
    *checksum = Header::default().hash(&*content).to_le_bytes();
    Some(file)
}

/// A blocklist's patch packs a whole file, whose own checksum would stop any mutation.
fn as_url_patch(list: &[u8]) -> Vec<u8> {
    let (up_to_version, seed) = (&list[..8], &list[10..18]);
    let packed =
        list.iter().flat_map(|&byte| [byte, 1].into_iter().take(1 + usize::from(byte == 0)));
    [up_to_version, &[1, Kind::UrlPatch as u8], seed, &[0; 2], &packed.collect::<Vec<_>>(), &[0; 8]]
        .concat()
}

fn container(input: &[u8]) -> Option<()> {
    let file = &sealed(input)?[..];
    match Kind::of(file)? {
        Kind::Static => load::<StaticFilter>(file, &[query, patch_filter]),
        Kind::Patch => apply::<StaticFilter>(|base| base.apply_patch(file), query),
        Kind::UrlBlocklist => {
            load(file, &[look_up, patch_list])?;
            container(&as_url_patch(file))
        }
        Kind::UrlPatch => apply::<UrlBlocklist>(|base| base.apply_patch(file), look_up),
        Kind::Seen => load(file, &[query, merge, sync, add, delete, age, merge, sync, refill])
            .or_else(|| take_message(file)),
        Kind::Bloom => load::<BloomFilter>(file, &[query, merge, add, intersect, refill]),
        Kind::PartitionedBloom => {
            load::<PartitionedBloomFilter>(file, &[query, merge, add, refill])
        }
        Kind::BlockedBloom => load::<BlockedBloomFilter>(file, &[query, merge, add, refill]),
        Kind::ScalableBloom => load::<ScalableBloomFilter>(file, &[query, add, refill]),
        Kind::CountingBloom => load::<CountingBloomFilter>(file, &[delete, merge, add, refill]),
        Kind::DeletableBloom => load::<DeletableBloomFilter>(file, &[delete, add, delete, refill]),
        Kind::StableBloom => load::<StableBloomFilter>(file, &[query, add, refill]),
        Kind::InverseBloom => load(file, &[remember]),
        Kind::SharedBloom => load::<SharedBloomFilter>(file, &[query, add, refill]),
        Kind::DLeft => load::<DLeftCountingFilter>(file, &[delete, add, add, delete, refill]),
        Kind::Cuckoo => load::<CuckooFilter>(file, &[delete, add, add, delete, refill]),
        Kind::Quotient => load(file, &[delete, merge, add, resize, add, delete, refill]),
        Kind::Xor => load::<XorFilter>(file, &[query]),
        Kind::BinaryFuse => load::<BinaryFuseFilter>(file, &[query]),
        Kind::ExactSet => load::<ExactSet>(file, &[query]),
        Kind::StaticMap => load(file, &[retrieve]),
        Kind::HyperLogLog => load::<HyperLogLog>(file, &[merge, feed, merge, restart]),
        Kind::CountMin => load(file, &[weigh, merge, feed, restart]),
        Kind::TopK => load(file, &[rank, merge, feed, rank, restart]),
        Kind::MinHash => load(file, &[compare, merge, feed, restart]),
        Kind::Lsh => load(file, &[search]),
        Kind::InvertibleBloom => load(file, &[reconcile, feed, reconcile, restart]),
        Kind::Sharded => load(file, &[open_shards]),
        kind => panic!("nothing fuzzes {kind:?}"),
    }
}

/// Takes `steps` with what `file` holds. After each, it must save to a file that loads.
fn load<S: Structure + Debug>(file: &[u8], steps: &[fn(&mut S)]) -> Option<()> {
    let mut structure = S::from_bytes(file).ok()?;
    let saved = copy(&structure).to_bytes().unwrap();
    assert!(saved == structure.to_bytes().unwrap(), "saving again changed the file");
    black_box(format!("{structure:?} {}", structure.memory_bytes()));
    for step in steps {
        step(&mut structure);
        black_box(copy(&structure).count());
    }
    Some(())
}

fn copy<S: Structure>(structure: &S) -> S {
    let file = structure.to_bytes().unwrap();
    assert_eq!(file.len() as u64, structure.byte_len());
    S::from_vec(file).expect("what was saved must load")
}

/// Whether `change` was accepted. If not, it must have changed nothing.
fn attempt<S: Structure>(structure: &mut S, change: impl FnOnce(&mut S) -> Result<()>) -> bool {
    let before = structure.to_bytes().unwrap();
    let is_accepted = change(structure).is_ok();
    assert!(is_accepted || structure.to_bytes().unwrap() == before, "a refusal changed it");
    is_accepted
}

fn apply<S: Structure>(patch: impl Fn(&mut S) -> Result<()>, ask: fn(&mut S)) -> Option<()> {
    let mut patched = sound().find_map(|mut base| attempt(&mut base, &patch).then_some(base))?;
    ask(&mut patched);
    ask(&mut copy(&patched));
    Some(())
}

fn query<F: Filter>(filter: &mut F) {
    let reloaded = copy(filter);
    assert!(KEYS.iter().all(|key| filter.contains(key) == reloaded.contains(key)));
    assert!((0.0..=1.0).contains(&filter.false_positive_rate()));
}

fn add<F: Mutable>(filter: &mut F) {
    for key in KEYS.iter() {
        assert!(filter.insert(key).is_err() || filter.contains(key), "an added key is absent");
    }
    query(filter);
}

fn delete<F: Deletable>(filter: &mut F) {
    KEYS.iter().step_by(2).for_each(|key| _ = filter.remove(key));
    query(filter);
}

fn refill<F: Mutable>(filter: &mut F) {
    filter.clear();
    add(filter);
}

fn merge<S: Mergeable>(structure: &mut S) {
    for mut other in [copy(structure)].into_iter().chain(sound().take(2)) {
        attempt(&mut other, |other| other.merge(structure));
        attempt(structure, |structure| structure.merge(&copy(&other)));
    }
}

fn patch_filter(filter: &mut StaticFilter) {
    if let Ok(patch) = filter.create_patch(&KEYS[..6], &KEYS[3..]) {
        filter.apply_patch(patch).unwrap();
        assert!(KEYS[3..].iter().all(|key| filter.contains(key)), "a patch lost a key");
    }
}

fn look_up(list: &mut UrlBlocklist) {
    assert!((0.0..=1.0).contains(&list.false_positive_rate()));
    seeds::URLS.iter().for_each(|url| _ = black_box((list.contains(url), list.candidates(url))));
}

fn patch_list(list: &mut UrlBlocklist) {
    for patch in SOUND_FILES.iter().filter(|file| Kind::of(file) == Some(Kind::UrlPatch)) {
        attempt(list, |list| list.apply_patch(patch));
    }
    look_up(list);
}

fn age(set: &mut SeenSet) {
    for now in [900, 1500, 20_012 * 86_400_000] {
        attempt(set, |set| set.set_time(now));
        _ = set.insert(now);
        query(set);
    }
}

/// Syncs with sound sets, as either side. An error may end it, but nothing may hang.
fn sync(set: &mut SeenSet) {
    fn exchange(asker: &mut SeenSet, responder: &mut SeenSet) -> Result<()> {
        let mut exchange = SeenExchange::default();
        while let Some(request) = exchange.request(asker)? {
            exchange.receive(asker, &responder.respond(&request)?)?;
        }
        Ok(())
    }
    for mut other in sound().take(2) {
        _ = exchange(&mut copy(&other), set);
        _ = exchange(set, &mut other);
    }
}

/// Gives `message` to sound sets, as a request and as a reply.
fn take_message(message: &[u8]) -> Option<()> {
    let mut is_accepted = false;
    for mut set in sound::<SeenSet>() {
        let mut exchange = SeenExchange::default();
        exchange.request(&mut set).unwrap();
        is_accepted |= attempt(&mut set, |set| set.respond(message).map(drop));
        is_accepted |= attempt(&mut set, |set| exchange.receive(set, message));
        _ = exchange.request(&mut set);
        age(&mut set);
    }
    is_accepted.then_some(())
}

fn intersect(filter: &mut BloomFilter) {
    for other in [copy(filter)].into_iter().chain(sound()) {
        _ = black_box(filter.similarity(&other));
        attempt(filter, |filter| filter.intersect(&other));
    }
}

fn remember(filter: &mut InverseBloomFilter) {
    for key in KEYS.iter() {
        assert!(filter.insert(key).is_err() || filter.contains(key), "an added key is absent");
    }
}

fn resize(filter: &mut QuotientFilter) {
    for capacity in [filter.count(), 100] {
        attempt(filter, |filter| filter.resize(capacity));
    }
}

fn retrieve(map: &mut StaticMap) {
    KEYS.iter().for_each(|key| _ = black_box(map.get(key)));
}

fn feed<S: Sketch>(sketch: &mut S) {
    KEYS.iter().for_each(|key| _ = sketch.insert(key));
}

fn restart<S: Sketch>(sketch: &mut S) {
    sketch.clear();
    feed(sketch);
}

fn weigh(sketch: &mut CountMinSketch) {
    sketch.insert_times(&KEYS[0], 1 << 40);
    assert!(sketch.frequency(&KEYS[0]) >= 1 << 40);
    black_box((sketch.epsilon(), sketch.delta()));
}

fn rank(top: &mut TopK) {
    assert!(top.list().unwrap().len() <= top.k() as usize);
    black_box((top.epsilon(), top.max_error()));
}

fn compare(sketch: &mut MinHash) {
    assert!((0.0..=1.0).contains(&sketch.similarity(sketch).unwrap()));
}

fn search(index: &mut LshIndex) {
    let (minhashes, filters): (Vec<MinHash>, Vec<BloomFilter>) =
        (sound().collect(), sound().collect());
    let sketches = minhashes.iter().map(Signature::from).chain(filters.iter().map(Signature::from));
    for (sketch, id) in sketches.zip(&KEYS[1..]) {
        _ = black_box(index.query(sketch));
        attempt(index, |index| index.insert(id, sketch));
        index.remove(&KEYS[0]);
        _ = black_box(index.query(sketch));
    }
}

fn reconcile(filter: &mut InvertibleBloomFilter) {
    _ = black_box(filter.decode());
    _ = filter.remove(&KEYS[0]);
    for other in sound() {
        attempt(filter, |filter| filter.subtract(&other));
    }
    _ = black_box(filter.decode());
}

fn open_shards(manifest: &mut ShardManifest) {
    assert!((0.0..=1.0).contains(&manifest.false_positive_rate()));
    black_box(manifest.shard_bytes());
    let index = manifest.router().shard_of(&KEYS[0]);
    assert!(manifest.checksum(index).is_some());
    let shard = &SOUND_FILES[0];
    _ = black_box(manifest.load_shard(index, shard.clone()));
    if attempt(manifest, |manifest| manifest.record(index, shard.clone())) {
        manifest.load_shard(index, shard.clone()).unwrap();
    }
}

// Foreign formats

fn foreign(file: &[u8]) -> Option<()> {
    let mut outcomes = vec![use_foreign(BitcoinBloomFilter::from_bytes(file), file)];
    for key_type in [KeyType::String, KeyType::Long, KeyType::Int] {
        outcomes.push(use_foreign(GuavaBloomFilter::from_bytes(file, key_type), file));
        outcomes.push(use_foreign(SparkBloomFilter::from_bytes(file, key_type), file));
    }
    if let Ok(mut filter) = BlockedBloomFilter::from_bitset(file.into()) {
        assert!(filter.bitset() == file);
        add(&mut filter);
        outcomes.push(Some(()));
    }
    outcomes.into_iter().flatten().next()
}

fn use_foreign<F: ForeignFormat>(loaded: Result<ForeignFilter<F>>, file: &[u8]) -> Option<()> {
    let mut filter = loaded.ok()?;
    assert!(filter.as_bytes() == file);
    black_box(filter.count());
    assert!((0.0..=1.0).contains(&filter.false_positive_rate()));
    for key in [b"-2147483648", &file[file.len().saturating_sub(11)..]] {
        let was_present = filter.contains(key).ok();
        assert_eq!(filter.insert(key).ok(), was_present.map(|present| !present));
        assert_ne!(filter.contains(key).ok(), Some(false), "an added key is absent");
    }
    filter.clear();
    assert_eq!(filter.count(), 0);
    Some(())
}

// Imports

/// Adding is left out where it would rightly allocate more.
const MOST_GROWTH_BITS: u64 = 1 << 20;

fn imports(input: &[u8]) -> Option<()> {
    let file = &sealed(input)?[..];
    [dump(file), use_redis(file), use_npm(file)].into_iter().flatten().next()
}

/// Cuts the body of `file` into chunks, where its header says that they end.
fn dump(file: &[u8]) -> Option<()> {
    let body = file.get(9..file.len() - 8)?;
    let (header, mut rest) = body.split_at_checked(20 + 53 * usize::from(*body.get(8)?))?;
    let mut chunks = vec![(1, header.to_vec())];
    for stage in header[20..].chunks(53) {
        let piece = rest.split_off(..rest.len().min(stage[0].into()))?;
        chunks.push((chunks.last()?.0 + piece.len() as u64, piece.to_vec()));
    }
    let filter = RedisBloomFilter::from_chunks(chunks.iter().rev().cloned().collect()).ok()?;
    assert!(filter.to_chunks().unwrap() == chunks);
    Some(())
}

fn use_redis(file: &[u8]) -> Option<()> {
    let mut filter = RedisBloomFilter::from_bytes(file).ok()?;
    assert!(filter.to_bytes().unwrap() == file);
    assert!((0.0..=1.0).contains(&filter.false_positive_rate()));
    for key in KEYS.iter() {
        // At the lowest rate, a key takes 1,550 bits.
        let keys = filter.capacity().saturating_mul(filter.expansion().unwrap_or(0).into());
        if keys < MOST_GROWTH_BITS / 1550 && filter.insert(key).is_ok() {
            assert!(filter.contains(key), "an added key is absent");
        }
    }
    assert!(RedisBloomFilter::from_bytes(&filter.to_bytes().unwrap()).unwrap() == filter);
    filter.clear();
    assert_eq!(filter.count(), 0);
    Some(())
}

fn use_npm(file: &[u8]) -> Option<()> {
    let mut filter = NpmFilter::from_bytes(file).ok()?;
    assert!(filter.to_bytes().unwrap() == file);
    assert!((0.0..=1.0).contains(&filter.false_positive_rate()));
    black_box(filter.count());
    for key in file.rchunks(7).take(8) {
        let growth_bits = match filter.origin() {
            NpmOrigin::Scalable(growth) => growth.next_shape(filter.stages()).bits,
            _ => 0,
        };
        if growth_bits < MOST_GROWTH_BITS && filter.insert(key).is_ok() {
            assert!(filter.contains(key), "an added key is absent");
        }
    }
    assert!(NpmFilter::from_bytes(&filter.to_bytes().unwrap()).unwrap() == filter);
    filter.clear();
    assert_eq!(filter.count(), 0);
    Some(())
}

// URLs

fn urls(input: &[u8]) -> Option<()> {
    let lines = input.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first).take(8);
    let lines: Vec<_> =
        lines.map(|(&n, url)| (UrlEntryKind::from_repr(n % 48 % 15).unwrap(), url)).collect();
    let gather = |lines: &[(UrlEntryKind, &[u8])]| {
        let mut builder = UrlBlocklistBuilder::new(1e-6).unwrap();
        let accepted: Vec<_> = lines.iter().map(|l| builder.insert(l.0, l.1).is_ok()).collect();
        (builder, accepted)
    };
    let (mut builder, accepted) = gather(&lines);
    let (mut base, _) = gather(&lines[..lines.len() / 2]);
    let list = copy(&builder.build().expect("accepted entries must build"));
    let mut patched = base.build().unwrap();
    patched.apply_patch(patched.create_patch(&mut base, &mut builder).unwrap()).unwrap();
    let names = builder.names().unwrap();
    use UrlEntryKind::*;
    let has = |kinds: &[UrlEntryKind]| lines.iter().any(|line| kinds.contains(&line.0));

    for (&(kind, url), &is_entry) in lines.iter().zip(&accepted) {
        assert_eq!(list.contains(url).is_ok(), canonical_url(url).is_ok());
        let must_stand = match kind {
            Plain | Page => !has(&[Exemption]),
            Rule | PrefixRule => !has(&[Exception, PrefixException, PatternException]),
            ImportantRule | ImportantPrefixRule | Range => true,
            _ => false,
        };
        if is_entry && must_stand && !has(&[Allow, ImportantPatternException]) {
            assert!(list.contains(url).unwrap(), "an entry does not cover itself");
            assert!(patched.contains(url).unwrap(), "a patch lost an entry");
            let hits = list.candidates(url).unwrap();
            assert!(hits.iter().any(|hit| names.contains(hit)), "an entry cannot be confirmed");
        }
    }
    accepted.contains(&true).then_some(())
}

// Records

fn records(input: &[u8]) -> Option<()> {
    let (&[format, options, chunk_len], text) = input.split_first_chunk()?;
    let (choice, flag) = (usize::from(options % 4), |bit: u8| options >> bit & 1 == 1);
    let rows = || Rows::new(b",\t;#"[choice], flag(2));
    let text_splitter = || match format % 3 {
        0 => RecordSplitter::new(Lines, 1.0),
        1 => {
            let (index, width) = (flag(4).into(), 2);
            let watch =
                HeaderWatch::new(["a".into(), "b".into()].into(), index, false).filter(|_| flag(5));
            let (is_feed, doubts_quotes) = (flag(3), flag(6));
            let column = Column { rows: rows(), index, width, is_feed, doubts_quotes, watch };
            RecordSplitter::new(column, 1.0)
        }
        _ => RecordSplitter::new(JsonLines::new(["a", "a.b", "a.1.b", "0.b"][choice].into()), 1.0),
    };
    let splitter = || {
        let mut splitter = text_splitter();
        if format >= 128 {
            splitter.read_numbers();
        }
        splitter
    };
    if let (1, Ok(text)) = (format % 3, str::from_utf8(text)) {
        assert_eq!(rows().sample(text).map(|(_, row)| row.len).sum::<usize>(), text.len());
    }
    // Any outcome will do, but a panic.
    let _ = json_shape(text, flag(7), ["", "a", "a.b", "0.b"][choice]);

    let whole = split(splitter(), [(text, true)].into_iter());
    let chunks = text.chunks(usize::from(chunk_len) + 1).map(|chunk| (chunk, false));
    assert_eq!(split(splitter(), chunks.chain([(&[][..], true)])), whole, "chunks changed it");
    whole.error.is_none().then(|| assert!(whole.text == text, "text was lost"))
}

#[derive(Debug, Default, PartialEq)]
struct Split {
    text: Vec<u8>,
    /// The line, the span in `text` and the key of each.
    records: Vec<(f64, [usize; 2], String)>,
    error: Option<String>,
}

fn split<'a>(
    mut splitter: RecordSplitter,
    chunks: impl Iterator<Item = (&'a [u8], bool)>,
) -> Split {
    let mut all = Split::default();
    for (chunk, is_last) in chunks {
        all.error = splitter.push(chunk, is_last).err().map(|error| error.to_string());
        let (batch, mut key_start) = (splitter.batch(), 0);
        let mut key_ends = batch.keys.ends.iter().map(|&end| end as usize);
        for (index, (span, &line)) in (0..).zip(batch.spans.iter().zip(&batch.lines)) {
            let has_key = batch.keyless.binary_search(&index).is_err();
            let key_end = if has_key { key_ends.next().unwrap() } else { key_start };
            let key = str::from_utf8(&batch.keys.bytes[key_start..key_end]).unwrap();
            all.records.push((line, span.map(|at| all.text.len() + at as usize), key.into()));
            key_start = key_end;
        }
        all.text.extend(splitter.text());
        if all.error.is_some() {
            break;
        }
    }
    all
}
