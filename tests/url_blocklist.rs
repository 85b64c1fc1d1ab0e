//! URL blocklists, against a plain model of what their entries cover.

mod support;

use maybeset::{ErrorKind, Header, UrlBaseKeys, UrlBlocklist, UrlBlocklistBuilder};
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
        let kinds = [Plain, Rule, Rule, Rule, ImportantRule, Exception, Exception, PrefixException];
        let entry = |i: u64| {
            let (host, path) = self.url();
            (i / 8, kinds[self.below(8) as usize], host, path)
        };
        (0..24).map(entry).collect()
    }
}

fn builder(entries: &[Entry], rate: f64) -> UrlBlocklistBuilder {
    let mut builder = UrlBlocklistBuilder::new(rate).unwrap();
    for list in entries.chunk_by(|a, b| a.0 == b.0) {
        for (_, kind, host, path) in list {
            builder.insert(*kind, format!("{host}{path}")).unwrap();
        }
        builder.end_list().unwrap();
    }
    builder
}

/// The manual's rules, spelled out.
fn is_listed(entries: &[Entry], (host, path): &(String, String)) -> bool {
    let covers = |(_, kind, entry_host, entry_path): &&Entry| {
        let fold = |path: &str| if *kind == Plain { path.into() } else { path.to_lowercase() };
        let ends_well = |rest: &str| match kind {
            _ if rest.is_empty() || entry_path.ends_with('/') => true,
            PrefixException => true,
            Plain => rest.starts_with(if entry_path.contains('?') { '&' } else { '?' }),
            _ => rest.starts_with(['/', '?', '&']),
        };
        format!(".{host}").ends_with(&format!(".{entry_host}"))
            && fold(path).strip_prefix(&fold(entry_path)).is_some_and(ends_well)
    };
    let covering: Vec<_> = entries.iter().filter(covers).collect();
    let is_excepted = |list| covering.iter().any(|entry| entry.0 == list && entry.1 >= Exception);
    covering.iter().any(|&&(list, kind, ..)| match kind {
        Rule => !is_excepted(list),
        _ => kind < Exception,
    })
}

#[test]
fn agrees_with_a_model_when_built_patched_and_confirmed() {
    let mut dice = Dice(0);
    let mut listed = 0;
    for _ in 0..200 {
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
    assert!((4000..36_000).contains(&listed), "{listed}");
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
    for list in [plain, builder(&Dice(0).entries(), 0.01).build().unwrap()] {
        support::check_damage(&list);
        support::check_forgeries(&list, |list| {
            for url in ["a.b.c.example/x/y?p&q", "ab.c.example", "[::1]", ""] {
                assert_eq!(list.contains(url).unwrap(), !list.candidates(url).unwrap().is_empty());
            }
        });
    }
}
