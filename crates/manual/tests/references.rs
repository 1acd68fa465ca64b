//! Checks that every link and every file name in the manual leads somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A word of code that starts with one of these is a path from the root of the repository.
const ROOT_FOLDERS: [&str; 5] = [".ci/", "benches/", "crates/", "docs/", "fuzz/"];

/// A word of code that starts with one of these is a path from the folder of some crate.
const CRATE_FOLDERS: [&str; 5] = ["app/", "examples/", "python/", "src/", "tests/"];

/// The commands of the manual make these folders, so a fresh clone does not have them.
const GENERATED_FOLDERS: [&str; 2] = ["crates/jeux-web/dist", "fuzz/corpus"];

/// The parts of a Markdown page that refer to something, or that a link can refer to.
#[derive(Default)]
struct Page {
    /// The destinations of its links and images.
    links: Vec<String>,
    /// The anchor of each heading, by which a link names it after `#`.
    anchors: Vec<String>,
    /// The text of its code spans and code blocks.
    code: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        Self::parse(&fs::read_to_string(path).unwrap())
    }

    fn parse(markdown: &str) -> Self {
        let mut page = Self::default();
        // This collects the text since the start of the latest heading or code block.
        let mut text = String::new();
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor_of(&text)),
                Event::End(TagEnd::CodeBlock) => page.code.push(text.clone()),
                Event::Text(more) => text.push_str(&more),
                Event::Code(span) => {
                    text.push_str(&span);
                    page.code.push(span.into_string());
                }
                _ => {}
            }
        }
        page
    }

    /// Returns the links that lead to no file, or to no heading. The page itself is at `path`.
    fn broken_links(&self, path: &Path) -> Vec<&str> {
        let mut broken = Vec::new();
        for link in &self.links {
            // A crate's README also has links to Rust items, which rustdoc checks.
            let names_rust_item = link.contains("::") || !link.contains(['.', '/', '#', '-']);
            if !names_rust_item && !link.contains("://") && !self.can_follow(link, path) {
                broken.push(link.as_str());
            }
        }
        broken
    }

    fn can_follow(&self, link: &str, path: &Path) -> bool {
        let Some((file, anchor)) = link.split_once('#') else {
            return path.with_file_name(link).exists();
        };
        let anchor = anchor.to_owned();
        if file.is_empty() {
            return self.anchors.contains(&anchor);
        }
        let target = path.with_file_name(file);
        target.is_file() && Self::read(&target).anchors.contains(&anchor)
    }

    /// Returns the paths in the page's code that the repository does not have.
    fn missing_files(&self) -> Vec<&str> {
        let is_in_path = |letter: char| letter.is_alphanumeric() || "./-_*".contains(letter);
        let words = self.code.iter().flat_map(|code| code.split(|letter| !is_in_path(letter)));
        let paths = words.map(|word| word.trim_start_matches("./"));
        paths.filter(|path| is_missing_file(path)).collect()
    }
}

/// Returns the anchor that Markdown viewers give a heading.
fn anchor_of(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}

/// Returns whether a word of code names a file or a folder that a fresh clone should have, and that
/// is not there.
fn is_missing_file(word: &str) -> bool {
    let is_under = |folders: &[&str]| folders.iter().any(|folder| word.starts_with(folder));
    if word.contains('*') || is_under(&GENERATED_FOLDERS) {
        false
    } else if is_under(&ROOT_FOLDERS) {
        !repository().join(word).exists()
    } else if is_under(&CRATE_FOLDERS) {
        !entries_of("crates").any(|folder| folder.join(word).exists())
    } else {
        false
    }
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// Returns the path of everything in a folder of the repository.
fn entries_of(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

/// Returns the paths of the README, the pages in `docs/` and the README of each crate.
fn manual_pages() -> Vec<PathBuf> {
    let root = repository();
    let mut paths = vec![root.join("README.md")];
    paths.extend(entries_of("docs"));
    paths.extend(entries_of("crates").map(|folder| folder.join("README.md")));
    paths.retain(|path| path.is_file() && path.extension() == Some("md".as_ref()));
    paths
}

#[test]
fn every_link_and_file_name_leads_somewhere() {
    let mut faults = Vec::new();
    for path in manual_pages() {
        let page = Page::read(&path);
        for reference in page.broken_links(&path).into_iter().chain(page.missing_files()) {
            faults.push(format!("{}: {reference}", path.display()));
        }
    }
    assert!(faults.is_empty(), "these lead nowhere:\n{}", faults.join("\n"));
}

#[test]
fn the_readme_links_to_every_page_in_docs() {
    let readme = Page::read(&repository().join("README.md"));
    for path in manual_pages() {
        if let Ok(name) = path.strip_prefix(repository().join("docs")) {
            let link = format!("docs/{}", name.display());
            assert!(readme.links.contains(&link), "the README has no link to {link}");
        }
    }
}

/// Only on Unix is a clone sure to have the symbolic links that put the manual in the package.
#[cfg(unix)]
#[test]
fn the_package_jeux_has_the_manual_and_all_that_it_links_to() {
    let in_package = |path: &Path| {
        let from_root = path.strip_prefix(repository()).unwrap();
        repository().join("crates/jeux/manual").join(from_root).exists()
    };
    assert!(in_package(&repository().join("README.md")));
    for path in manual_pages().into_iter().filter(|path| in_package(path)) {
        for link in Page::read(&path).links {
            let file = link.split('#').next().unwrap();
            // The first test reports a link that leads to no file.
            if let Ok(target) = path.with_file_name(file).canonicalize() {
                assert!(in_package(&target), "crates/jeux/manual lacks {}", target.display());
            }
        }
    }
}

#[test]
fn the_checks_notice_each_kind_of_fault() {
    let page = Page::parse(
        "# The `jeux` command\n\
         [a](rules.md) [b](rules.md#teams) [c](#the-jeux-command) [d](Position::play) `.ci/run`\n\
         [e](gone.md) [f](rules.md#gone) [g](#gone) ![h](images/gone.svg) `.ci/gone`\n\
         `src/lib.rs` `src/gone.rs`\n\
         ```sh\npip install ./crates/gone\n```",
    );
    let path = repository().join("docs/example.md");
    assert_eq!(page.broken_links(&path), ["gone.md", "rules.md#gone", "#gone", "images/gone.svg"]);
    assert_eq!(page.missing_files(), [".ci/gone", "src/gone.rs", "crates/gone"]);
}
