//! Cutting text into records, and finding their keys.

use maybeset::{ErrorKind, Header};
use maybeset_wasm::records::{
    Column, JsonLines, JsonShape, Lines, MAX_RECORD_BYTES, RecordSplitter, Rows, json_shape,
};

/// The line and key of each record, and then the message of any error.
type Outcome = (Vec<(u32, String)>, Option<String>);

fn lines() -> RecordSplitter {
    RecordSplitter::new(Lines, 1.0)
}

/// For the second of two columns.
fn column(has_quotes: bool, is_feed: bool) -> RecordSplitter {
    let rows = Rows::new(b',', has_quotes);
    RecordSplitter::new(
        Column { rows, index: 1, width: 2, is_feed, doubts_quotes: false, watch: None },
        1.0,
    )
}

fn csv() -> RecordSplitter {
    column(true, false)
}

fn json(path: &str) -> impl Fn() -> RecordSplitter {
    || RecordSplitter::new(JsonLines::new(path.into()), 1.0)
}

fn split_in_chunks(mut splitter: RecordSplitter, text: &[u8], chunk_len: usize) -> Outcome {
    let mut records = Vec::new();
    for chunk in text.chunks(chunk_len).chain([&[][..]]) {
        let error = splitter.push(chunk, chunk.is_empty()).err();
        let (batch, mut start) = (splitter.batch(), 0);
        let mut ends = batch.keys.ends.iter().map(|&end| end as usize);
        for (index, &line) in (0..).zip(&batch.lines) {
            let end = if batch.keyless.contains(&index) { start } else { ends.next().unwrap() };
            let key = str::from_utf8(&batch.keys.bytes[start..end]).unwrap();
            records.push((line as u32, key.into()));
            start = end;
        }
        assert_eq!((ends.next(), start), (None, batch.keys.bytes.len()), "a key has no record");
        if let Some(error) = error {
            return (records, Some(error.to_string()));
        }
    }
    (records, None)
}

/// The outcome, which must be the same for chunks of every length.
#[track_caller]
fn split(make: impl Fn() -> RecordSplitter, text: &[u8]) -> Outcome {
    let whole = split_in_chunks(make(), text, usize::MAX);
    for len in 1..text.len() {
        assert_eq!(split_in_chunks(make(), text, len), whole, "in chunks of {len}");
    }
    whole
}

#[track_caller]
fn check(make: impl Fn() -> RecordSplitter, text: &str, expected: &[(u32, &str)]) {
    let expected = expected.iter().map(|&(line, key)| (line, key.into())).collect();
    assert_eq!(split(make, text.as_bytes()), (expected, None));
}

/// Checks that the first record is given, and the second refused with `words`.
#[track_caller]
fn check_refusal(make: impl Fn() -> RecordSplitter, text: &[u8], words: &str) {
    let (records, error) = split(make, text);
    let error = error.expect("it is refused");
    assert!(records.len() == 1 && error.contains("line 2") && error.contains(words), "{error}");
}

#[test]
fn a_line_ends_in_any_of_three_ways_and_is_trimmed() {
    let text = "\u{feff}a\r\n b c\t\r\r\n \n\u{a0}é\u{85}\nlast";
    check(lines, text, &[(1, "a"), (2, "b c"), (5, "é\u{85}"), (6, "last")]);
    check(lines, "", &[]);
}

#[test]
fn spans_give_each_record_back_as_it_came() {
    let mut splitter = lines();
    splitter.push(b" a \r\n\nb\nunfinished", false).unwrap();
    assert_eq!(splitter.text(), b" a \r\n\nb\n");
    assert_eq!(splitter.batch().spans, [[0, 5], [6, 8]]);
}

#[test]
fn refuses_what_is_not_text() {
    for text in [&b"a\nb\xff\nc\n"[..], b"a\nb\0\nc\n", b"a\nb\xc3"] {
        check_refusal(lines, text, "not UTF-8");
    }
}

#[test]
fn refuses_a_record_over_the_limit_before_it_ends() {
    let mut splitter = lines();
    splitter.push(&vec![b'a'; MAX_RECORD_BYTES], false).unwrap();
    assert_eq!(splitter.push(b"a", false).unwrap_err().kind(), ErrorKind::TooLarge);
}

fn with_numbers(make: impl Fn() -> RecordSplitter) -> impl Fn() -> RecordSplitter {
    move || {
        let mut splitter = make();
        splitter.read_numbers();
        splitter
    }
}

#[test]
fn a_line_a_cell_or_a_string_can_be_read_as_a_number() {
    let numbers = [("1000.0", "1000"), ("-5.0", "-5"), ("-0.0", "0"), ("1.50", "1.5")];
    let large = [("1e+16", "10000000000000000"), ("9007199254740993.0", "9007199254740993")];
    let texts = ["007", "01.0", "1.", ".5", "+1.0", "1.0.0", "1.0 a", "-", "1e", "NaN", "null"];
    for (written, key) in numbers.into_iter().chain(large).chain(texts.map(|text| (text, text))) {
        check(with_numbers(lines), &format!("{written}\r\n\nb"), &[(1, key), (3, "b")]);
        check(with_numbers(csv), &format!("x,\" {written}\"\ny,\n"), &[(1, key), (2, "")]);
        check(with_numbers(json("")), &format!("\"{written}\""), &[(1, key)]);
    }
    check_refusal(with_numbers(lines), b"1.0\n1e401\n", "exponent");
}

#[test]
fn a_quoted_cell_holds_delimiters_quotes_and_line_ends() {
    let text = "x, a \nx,\"b,\"\"c\"\"\"\r\n\"x\r\ny\", \"d\ne\" \nx,f\"g\n,\nshort\n\"x\",h,,";
    let keys = [(1, "a"), (2, "b,\"c\""), (3, "d\ne"), (6, "f\"g"), (8, ""), (9, "h")];
    check(csv, text, &keys);
    check(|| column(false, false), "\"x,\"a\n", &[(1, "\"a")]);
}

#[test]
fn a_cell_is_the_same_with_and_without_quotes_at_any_length() {
    for len in 1..200 {
        let (before, key) = ("x".repeat(len), "é,".repeat(len % 50) + "k");
        let text = format!("\"{before}\",\"{key}\"\n{before},k\r\n\"\",\"{before}\"");
        let keys = [(1, key), (2, "k".into()), (3, before)];
        assert_eq!(split_in_chunks(csv(), text.as_bytes(), usize::MAX), (keys.into(), None));
    }
}

#[test]
fn hashes_take_the_place_of_keys() {
    let mut splitter = column(true, true);
    splitter.hash_with([7, 8].into());
    splitter.push(b"x, a \nx,too,wide\nx\nx,\"b\"\"\"\nx,unfinished,", false).unwrap();
    let hashes = ["a", "b\""].map(|key| [7, 8].map(|seed| Header::with_seed(seed).hash(key)));
    let batch = splitter.batch();
    assert_eq!(batch.keys.hashes, hashes.as_flattened());
    assert!(batch.keyless == [1, 2] && batch.keys.bytes.is_empty());
}

#[test]
fn refuses_a_row_whose_key_cannot_be_trusted() {
    check_refusal(csv, b"x,a\nx,\"b\nx,c\n", "quote");
    check_refusal(csv, b"x,a\nx,\"b\"c\n", "quote");
    check_refusal(csv, b"x,a\nx,b,c\n", "more fields");
}

#[test]
fn a_feed_has_comments_and_may_have_wide_rows() {
    check(|| column(true, true), " # \"a,b\nx,c,d\nx,e\n", &[(2, ""), (3, "e")]);
}

#[test]
fn a_sample_takes_an_unsound_line_as_one_cell() {
    let mut rows = Rows::new(b';', true);
    let sample = rows.sample("\"Big\" list; v2\na; \"b\nc\"\n");
    let sample: Vec<_> = sample.map(|(cells, row)| (cells.join("|"), row.lines)).collect();
    assert_eq!(sample, [("\"Big\" list; v2".into(), 1), ("a|b\nc".into(), 2)]);
}

#[test]
fn a_path_leads_through_objects_and_arrays() {
    for (path, line, key) in [
        ("a.b", r#"{"x": {"b": 1}, "a": {"b": " two "}}"#, "two"),
        ("a.1.b", r#"{"a": [0, {"b": true}]}"#, "true"),
        ("a.b", r#"{"a.b": 1}"#, "1"),
        ("a", r#"{"a": 1, "\u0061": 2}"#, "2"),
        ("0", r#"["\ud83d\ude00\ud83d\"x"]"#, "😀\u{fffd}\"x"),
        ("a", r#"{"a": null}"#, ""),
        ("a", r#"{"ab": 1}"#, ""),
        ("a.2", r#"{"a": [0]}"#, ""),
        ("a", r#"{"\ud83d": 1, "b\n": {"a": 2}, "a": 3}"#, "3"),
        ("a", "7", ""),
    ] {
        check(json(path), line, &[(1, key)]);
    }
}

#[test]
fn a_repeated_name_replaces_all_that_was_under_it() {
    for (line, key) in [
        (r#"{"a": {"b": 1}, "a": 2}"#, ""),
        (r#"{"a": {"b": 1}, "\u0061": {"c": 2}}"#, ""),
        (r#"{"a": 2, "a": {"b": 1}, "c": 3}"#, "1"),
        (r#"{"a.b": 1, "a": {"b": 2}}"#, "2"),
        (r#"{"a.b": 1, "a": {"b": 2}, "a": 3}"#, "1"),
        (r#"{"a": {"b": 2}, "a.b": 1, "a": 3}"#, "1"),
    ] {
        check(json("a.b"), line, &[(1, key)]);
    }
}

#[test]
fn a_number_becomes_its_shortest_plain_decimal() {
    for (number, key) in [
        ("18446744073709551617", "18446744073709551617"),
        ("42.0", "42"),
        ("4.2e1", "42"),
        ("12E+3", "12000"),
        ("-0.0", "0"),
        ("-0.0500", "-0.05"),
        ("125e-5", "0.00125"),
        ("100.10", "100.1"),
    ] {
        check(json("0"), &format!("[{number}]"), &[(1, key)]);
    }
}

#[test]
fn refuses_json_without_one_plain_value() {
    check_refusal(json("a"), b"{}\n{\"a\": 1} x\n", "not valid JSON");
    check_refusal(json("a"), b"{}\n{\"a\": 1, \"b\": }\n", "not valid JSON");
    check_refusal(json("a"), b"{}\n{\"a\": 1, \"\t\": 2}\n", "not valid JSON");
    check_refusal(json("a"), b"{}\n{\"a\": [1]}\n", "an object or an array");
    check_refusal(json("a"), b"{}\n{\"a\": 1e401}\n", "exponent");
}

#[test]
fn no_start_of_a_json_list_is_an_error() {
    let file = r#"{"v": -1.5e+3, "ok": true, "keys": ["é\u00e9", 20.25, null]}"#.as_bytes();
    for len in 0..=file.len() {
        assert!(matches!(json_shape(&file[..len], false, "keys"), Ok(JsonShape::Unknown)), "{len}");
    }
    let Ok(JsonShape::List(lines, "")) = json_shape(file, true, "keys") else { panic!("no list") };
    assert_eq!(lines, "\"é\\u00e9\"\n20.25\nnull\n".as_bytes());
}
