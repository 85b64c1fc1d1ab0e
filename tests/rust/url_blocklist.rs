//! URL blocklists, against a plain model of what their entries cover.

use std::net::{Ipv4Addr, Ipv6Addr};

use crate::support;
use maybeset::{ErrorKind, Header, Structure, UrlBaseKeys, UrlBlocklist, UrlBlocklistBuilder};
use maybeset::{UrlEntryKind, UrlEntryKind::*, canonical_url};

/// An entry's list, kind, host and path.
type Entry = (u64, UrlEntryKind, String, String);

/// Seeded choices among few names, so that entries and URLs often meet.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 += 1;
        Header::default().hash(self.0) % bound
    }

    fn some(&mut self, pieces: &[&str], most: u64) -> String {
        (0..self.below(most + 1))
            .map(|_| pieces[self.below(pieces.len() as u64) as usize])
            .collect()
    }

    fn url(&mut self) -> (String, String) {
        let host = self.some(&["a.", "b.", "ab."], 2) + "c.example";
        let path = self.some(&["x/", "X/", "y/"], 2) + &self.some(&["x", "y"], 2);
        let query = ["", "", "", "?p", "?p&q", "?pq"][self.below(6) as usize];
        (host, format!("/{path}{query}"))
    }

    fn entries(&mut self) -> Vec<Entry> {
        let first = [Plain, Rule, Rule, Rule, ImportantRule, Exception, Exception, PrefixException];
        let later = [Plain, PrefixRule, ImportantPrefixRule, Page, Exemption, Allow];
        let patterns =
            [PatternRule, ImportantPatternRule, PatternException, ImportantPatternException];
        let kinds = [&first[..], &later, &patterns].concat();
        let kinds = if self.below(3) == 0 { &first[..] } else { &kinds };
        let entry = |i: u64| {
            let (host, path) = self.url();
            let kind = kinds[self.below(kinds.len() as u64) as usize];
            match kind {
                Exemption => (i / 8, kind, host, "/".into()),
                _ if patterns.contains(&kind) => {
                    let host = if self.below(2) == 0 { host } else { String::new() };
                    (i / 8, kind, host, format!("{}x", path.to_lowercase()))
                }
                _ => (i / 8, kind, host, path),
            }
        };
        (0..24).map(entry).collect()
    }
}

fn builder(entries: &[Entry], rate: f64) -> UrlBlocklistBuilder {
    let mut builder = UrlBlocklistBuilder::new(rate).unwrap();
    for list in entries.chunk_by(|a, b| a.0 == b.0) {
        for (_, kind, host, path) in list {
            let text = match (is_pattern(*kind), host.is_empty()) {
                (false, _) => format!("{host}{path}"),
                (true, false) => format!("||{host}^*{}", &path[1..]),
                (true, true) => format!("example/*{}", &path[1..]),
            };
            builder.insert(*kind, text).unwrap();
        }
        builder.end_list().unwrap();
    }
    builder
}

fn is_pattern(kind: UrlEntryKind) -> bool {
    (PatternRule..=ImportantPatternException).contains(&kind)
}

/// The manual's rules, spelled out.
fn is_listed(entries: &[Entry], (host, path): &(String, String)) -> bool {
    let covers = |(_, kind, entry_host, entry_path): &&Entry| {
        let is_plain = matches!(kind, Plain | Page | Allow);
        let fold = |path: &str| if is_plain { path.into() } else { path.to_lowercase() };
        let ends_well = |rest: &str| match kind {
            _ if rest.is_empty() || (entry_path.ends_with('/') && *kind != Page) => true,
            PrefixException | PrefixRule | ImportantPrefixRule => true,
            _ if is_plain => rest.starts_with(if entry_path.contains('?') { '&' } else { '?' }),
            _ => rest.starts_with(['/', '?', '&']),
        };
        let covers_path = match is_pattern(*kind) {
            true => fold(path).contains(&entry_path[1..]),
            false => fold(path).strip_prefix(&fold(entry_path)).is_some_and(ends_well),
        };
        covers_path
            && (entry_host.is_empty() || format!(".{host}").ends_with(&format!(".{entry_host}")))
    };
    let covering: Vec<_> = entries.iter().filter(covers).collect();
    let stands = |(list, kind, entry_host, entry_path): &&Entry| {
        let mut own = covering.iter().filter(|other| other.0 == *list);
        let exceptions = [Exception, PrefixException, PatternException, ImportantPatternException];
        match kind {
            Plain if entry_path == "/" => {
                !own.any(|other| other.1 == Exemption && other.2.len() >= entry_host.len())
            }
            Plain | Page => true,
            Rule | PrefixRule | PatternRule => !own.any(|other| exceptions.contains(&other.1)),
            ImportantRule | ImportantPrefixRule | ImportantPatternRule => {
                !own.any(|other| other.1 == ImportantPatternException)
            }
            _ => false,
        }
    };
    covering.iter().any(stands) && covering.iter().all(|entry| entry.1 != Allow)
}

#[test]
fn agrees_with_a_model_when_built_patched_and_confirmed() {
    let mut dice = Dice(0);
    let mut listed = 0;
    for _ in 0..400 {
        let (before, now) = (dice.entries(), dice.entries());
        let exact = builder(&now, 1e-9).build().unwrap();
        // So loose that confirmation has many false positives to clear.
        let mut base = builder(&before, 0.9);
        let mut current = builder(&now, 0.9);
        let mut patched = base.build().unwrap();
        let keys = UrlBaseKeys::from_bytes(&base.base_keys().unwrap().to_bytes().unwrap()).unwrap();
        patched.apply_patch(patched.create_patch_from_keys(&keys, &mut current).unwrap()).unwrap();
        let names = current.names().unwrap();

        for parts in (0..200).map(|_| dice.url()) {
            let (url, expected) = (format!("{}{}", parts.0, parts.1), is_listed(&now, &parts));
            let is_confirmed = patched.candidates(&url).unwrap().iter().any(|n| names.contains(n));
            assert_eq!(
                (exact.contains(&url).unwrap(), is_confirmed),
                (expected, expected),
                "{url}"
            );
            listed += u32::from(expected);
        }
    }
    assert!((8000..72_000).contains(&listed), "{listed}");
}

#[test]
fn a_range_covers_its_own_addresses_of_its_own_family() {
    let mut dice = Dice(0);
    for (width, bits) in (1..=32).map(|bits| (32, bits)).chain((1..=128).map(|bits| (128, bits))) {
        let host = |address: u128| match width {
            32 => Ipv4Addr::from(address as u32).to_string(),
            _ => format!("[{}]", Ipv6Addr::from(address)),
        };
        let address = u128::from(dice.below(u64::MAX)) << 64 | u128::from(dice.below(u64::MAX));
        let mut builder = UrlBlocklistBuilder::new(1e-9).unwrap();
        builder.insert(Range, format!("{}/{bits}", host(address))).unwrap();
        let (list, names) = (builder.build().unwrap(), builder.names().unwrap());
        for bit in 0..width {
            let url = format!("http://{}:8080/x", host(address ^ 1 << (width - 1 - bit)));
            let expected = if bit < bits { &[][..] } else { &names };
            assert_eq!(list.candidates(&url).unwrap(), expected, "{url} /{bits}");
        }
    }

    let mut builder = UrlBlocklistBuilder::new(1e-9).unwrap();
    for range in ["[::]/8", "[::ffff:c000:200]/120"] {
        builder.insert(Range, range).unwrap();
    }
    for wrong in ["a.example/8", "192.0.2.0/33", "192.0.2.0/0", "192.0.2.0", "[::1]/129"] {
        assert_eq!(builder.insert(Range, wrong).unwrap_err().kind(), ErrorKind::InvalidKey);
    }
    let list = builder.build().unwrap();
    assert!(list.contains("192.0.2.9").unwrap() && !list.contains("192.0.3.9").unwrap());
}

#[test]
fn every_list_has_version_2() {
    for (kind, longest_prefix) in [(Plain, 0), (Allow, 0), (PrefixRule, 2)] {
        let mut builder = UrlBlocklistBuilder::new(1e-6).unwrap();
        builder.insert_known_good("good.example").unwrap();
        builder.insert(kind, "a.example/x").unwrap();
        let list = builder.build().unwrap();
        let file = list.to_bytes().unwrap();
        assert_eq!((file[8], &file[34..36]), (2, &[longest_prefix, 0][..]), "{kind:?}");
        let loaded = UrlBlocklist::from_bytes(&file).unwrap();
        assert!(loaded == list && loaded.has_known_good(), "{kind:?}");
    }
}

#[test]
fn hosts_stay_in_a_filter_beside_an_exception_that_has_no_host() {
    let mut builder = UrlBlocklistBuilder::new(1e-6).unwrap();
    // More lists than can be guarded. Each excepts a path of its own, and shares a host with the next.
    for list in 0..10 {
        let hosts = if list == 0 { 0..2000 } else { 1998 + list..2000 + list };
        hosts.for_each(|i| builder.insert(Rule, format!("h{i}.example")).unwrap());
        builder.insert(PatternException, format!("/ok{list}")).unwrap();
        builder.end_list().unwrap();
    }
    let list = builder.build().unwrap();
    assert!(list.byte_len() < 6 * 2000, "{}", list.byte_len());
    assert!(list.contains("h5.example/ok1").unwrap() && !list.contains("h5.example/ok0").unwrap());
    for i in 0..9 {
        let url = format!("h{}.example/ok{i}", 1999 + i);
        assert!(
            list.contains(&url).unwrap() && !list.contains(format!("{url}/ok{}", i + 1)).unwrap()
        );
    }
}

#[test]
fn prefixes_ranges_and_guarded_hosts_keep_the_rate() {
    const RATE: f64 = 0.02;
    let mut builder = UrlBlocklistBuilder::new(RATE).unwrap();
    for i in 0..2000 {
        builder.insert(PrefixRule, format!("c.example/{}", "z".repeat(1 + i % 300))).unwrap();
        builder.insert(Range, format!("[2001:db8:{i:x}::]/48")).unwrap();
        builder.insert(Rule, format!("h{i}.example")).unwrap();
    }
    builder.insert(PatternException, "/ok/").unwrap();
    let list = builder.build().unwrap();
    let shapes: [fn(u32) -> String; 2] = [
        |i| format!("a.b.c.d{i}.c.example/{i}{}", "/segment".repeat(6)),
        |i| format!("[{i:x}::1]"),
    ];
    for url in shapes {
        let flagged = (0..8000).filter(|&i| list.contains(url(i)).unwrap()).count();
        assert!(flagged as f64 <= 8000.0 * RATE, "{flagged}");
    }
}

#[test]
fn takes_any_bytes_as_a_url() {
    let pieces =
        ["%", "25", "2f", ".", "/", "?", "#", "@", ":", "[", "]", "[::ffff:", "a", "1", "é"];
    let mut dice = Dice(0);
    for url in (0..20_000).map(|_| dice.some(&pieces, 10)) {
        match UrlBlocklist::build([&url], 0.01) {
            Ok(list) => assert!(list.contains(&url).unwrap(), "{url}"),
            Err(error) => assert_eq!(error.kind(), ErrorKind::InvalidKey),
        }
        assert!(canonical_url(&url).unwrap_or_default().iter().all(u8::is_ascii_graphic));
    }
}

#[test]
fn a_list_that_could_not_be_ended_is_not_left_out_of_a_build() {
    let mut builder = UrlBlocklistBuilder::new(1e-6).unwrap();
    let refusal = (0..1000).find_map(|list| {
        builder.insert(Rule, format!("h{list}.example")).unwrap();
        builder.insert(Exception, format!("ok.h{list}.example")).unwrap();
        builder.end_list().err().map(|error| (list, error.kind()))
    });
    assert_eq!(refusal, Some((256, maybeset::ErrorKind::TooLarge)));
    assert_eq!(builder.build().unwrap_err().kind(), maybeset::ErrorKind::TooLarge);
}

#[test]
fn an_unparsed_known_good_url_is_refused_at_once_and_spoils_no_build() {
    let mut builder = UrlBlocklistBuilder::new(1e-6).unwrap();
    builder.insert(Plain, "bad.example").unwrap();
    for url in ["https://bücher.example/", "b%C3%BCcher.example"] {
        assert_eq!(builder.insert_known_good(url).unwrap_err().kind(), ErrorKind::InvalidKey);
    }
    assert!(builder.build().unwrap().contains("bad.example").unwrap());
}

#[test]
fn rejects_damage_and_survives_forged_files() {
    let plain = UrlBlocklist::build(["c.example/x"], 0.01).unwrap();
    let mut every_kind = builder(&Dice(0).entries(), 0.01);
    for (kind, text) in [
        (Range, "[::]/8"),
        (PrefixRule, "c.example/x/y"),
        (Allow, "ab.c.example/y"),
        (PatternRule, "||a*.example^ =~b.example|example host"),
        (PatternException, "|http://*?p|"),
    ] {
        every_kind.insert(kind, text).unwrap();
    }
    for list in [plain, every_kind.build().unwrap()] {
        support::check_damage(&list);
        support::check_forgeries(&list, |list| {
            for url in ["a.b.c.example/x/y?p&q", "ab.c.example", "[::1]", ""] {
                assert_eq!(list.contains(url).unwrap(), !list.candidates(url).unwrap().is_empty());
            }
        });
    }
}
