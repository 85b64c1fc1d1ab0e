//! Reads the imports in src, and holds them to the floors that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

const FAMILIES: [&str; 5] = ["bloom", "fingerprint", "peeling", "ribbon", "sketch"];
const JOBS: [&str; 4] = ["blocklist", "foreign", "seen", "shards"];

/// The paths that the file of each module names, all of them from `crate`.
type Modules = BTreeMap<String, Vec<String>>;

/// Adds `module` and those that it declares, whose files are in `folder`.
fn read(module: &str, file: &Path, folder: &Path, modules: &mut Modules) {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod").next().unwrap();
    // An indented `use` of the crate's own names is in an inline module, and stays within the file.
    let lines = code.lines().filter(|line| !line.contains("//") && !line.contains("  use "));
    let code = lines.collect::<Vec<_>>().join(" ").replace("{ ", "{").replace(",  ", ",");

    let (mut paths, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_:".contains(c)) {
        let (word, end) = piece.split_at(piece.char_indices().last().unwrap().0);
        let path = prefixes.last().unwrap().clone() + word;
        match end {
            "{" if word.ends_with("::") => prefixes.push(path),
            _ if word.is_empty() || !path.contains("::") => {}
            _ => paths.push(path.trim_end_matches("::self").to_string()),
        }
        if end == "}" && prefixes.len() > 1 {
            prefixes.pop();
        }
    }

    let declared = code.split("mod ").skip(1).filter_map(|rest| Some(rest.split_once(';')?.0));
    let children: Vec<_> = declared.filter(|name| !name.contains(' ')).collect();
    let absolute = |path: &str| match path.split_once("::")? {
        ("crate", _) => Some(path.to_string()),
        ("self", rest) => Some(format!("{module}::{rest}")),
        ("super", rest) => Some(format!("{}::{rest}", module.rsplit_once("::")?.0)),
        (first, _) => children.contains(&first).then(|| format!("{module}::{path}")),
    };
    let mut paths: Vec<_> = paths.iter().filter_map(|path| absolute(path)).collect();
    for name in &children {
        let (child, folder) = (format!("{module}::{name}"), folder.join(name));
        let file =
            if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
        read(&child, &file, &folder, modules);
        paths.push(child);
    }
    modules.insert(module.into(), paths);
}

/// The module that defines what `path` names, through any re-exports.
fn definer<'a>(path: &'a str, modules: &'a Modules) -> &'a str {
    let Some((parent, name)) = path.rsplit_once("::").filter(|_| !modules.contains_key(path))
    else {
        return path;
    };
    let is_source = |other: &&String| *other != path && other.ends_with(&format!("::{name}"));
    let source = modules.get(parent).and_then(|paths| paths.iter().find(is_source));
    definer(source.map_or(parent, String::as_str), modules)
}

/// The other modules that each one depends on. A module depends on those that it declares.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let (src, mut modules) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Modules::new());
    read("crate", &src.join("lib.rs"), &src, &mut modules);
    let of = |(module, paths): (&String, &Vec<String>)| {
        let used = paths.iter().map(|path| definer(path, &modules)).filter(|used| used != module);
        (module.clone(), used.map(String::from).collect())
    };
    modules.iter().map(of).collect()
}

#[test]
fn each_floor_imports_only_from_itself_and_those_below() {
    let floor = |module: &str| match module.split("::").nth(1).unwrap_or("plan") {
        "any" | "plan" | "raw" => (3, String::new()),
        name if JOBS.contains(&name) => (2, name.into()),
        name if FAMILIES.contains(&name) => (1, name.into()),
        _ => (0, String::new()),
    };
    let imports = imports();
    // A name that is imported through the root counts for the file that defines it.
    assert!(imports["crate::shards::manifest"].contains("crate::ribbon::static_filter"));
    for (module, used) in
        imports.iter().flat_map(|(module, all)| all.iter().map(move |u| (module, u)))
    {
        let (ours, theirs) = (floor(module), floor(used));
        assert!(ours == theirs || ours.0 > theirs.0, "{module} imports {used}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Only a file that is part of a circle, or depends on one, is never left without imports.
    while let Some(leaf) =
        left.keys().find(|&m| left[m].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "a circle is among {:#?}", left.keys());
}
