//! The crates' Markdown pages are also their rustdoc. They must read well without rustdoc too.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let entries =
        |directory: PathBuf| fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")).flat_map(entries);
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

/// Where each link in a `line` of the `page` leads, or `None` for one that only rustdoc resolves.
fn link_targets<'a>(line: &'a str, page: &'a str) -> Vec<Option<&'a str>> {
    let mut targets = Vec::new();
    for (start, _) in line.match_indices('[') {
        let is_in_code = line[..start].matches('`').count() % 2 == 1;
        let Some((label, rest)) = line[start + 1..].split_once(']').filter(|_| !is_in_code) else {
            continue;
        };
        if let Some(inline) = rest.strip_prefix('(') {
            targets.push(inline.split(')').next());
        } else {
            let definition = format!("[{label}]: ");
            targets.push(page.lines().find_map(|line| line.strip_prefix(&definition)));
        }
    }
    targets
}

#[test]
fn every_link_leads_to_a_file_and_no_line_of_code_is_hidden() {
    let pages = pages();
    assert!(pages.len() >= 10);
    for path in pages {
        let page = fs::read_to_string(&path).unwrap();
        let mut is_in_block = false;
        for line in page.lines() {
            let place = format!("{}: {line}", path.display());
            if line.starts_with("```") {
                is_in_block = !is_in_block;
            } else if is_in_block {
                let is_toml_comment = line.starts_with("# or:");
                assert!(!line.starts_with("# ") || is_toml_comment, "a hidden line in {place}");
            } else {
                for target in link_targets(line, &page) {
                    let target = target.unwrap_or_else(|| panic!("an undefined link in {place}"));
                    let file = target.split('#').next().unwrap();
                    let exists = path.parent().unwrap().join(file).exists();
                    assert!(exists || file.starts_with("https://"), "a broken link in {place}");
                }
            }
        }
    }
}
