//! Source without what some subs have no use for. It goes by spelling, so it may keep too much, and the caller
//! compiles the result to see that it kept enough.

use eclplay_format::is_eclmap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::lexer::{Kind, Token, tokenize};

/// Something at the top level of a file, with the comments above it and beside it.
struct Item<'a> {
    text: &'a str,
    /// Absent from what is always kept.
    defines: Option<&'a str>,
    mentions: Vec<&'a str>,
    loads_map: bool,
}

/// Each of `texts`, sources and maps alike, with only what `subs` need. Unless `keeps_maps`, a map becomes `None`.
pub fn prune<'a>(texts: &[&'a str], subs: impl IntoIterator<Item = &'a str>, keeps_maps: bool) -> Vec<Option<String>> {
    let files: Vec<_> = texts.iter().map(|text| (!is_eclmap(text)).then(|| items(text))).collect();
    let needed = names_needed(files.iter().flatten().flatten(), subs);
    let is_needed = |item: &Item| item.defines.is_none_or(|name| needed.contains(name));
    let prune_file = |(items, text): (&Option<Vec<Item>>, &&str)| match items {
        Some(items) => {
            let kept = items.iter().filter(|item| is_needed(item) && (keeps_maps || !item.loads_map));
            Some(kept.map(|item| item.text).collect::<String>().trim_start().into())
        }
        None => keeps_maps.then(|| prune_map(text, &needed)),
    };
    files.iter().zip(texts).map(prune_file).collect()
}

/// `subs`, what the items that are always kept mention, and all that those lead to.
fn names_needed<'a: 'i, 'i>(
    items: impl Iterator<Item = &'i Item<'a>>,
    subs: impl IntoIterator<Item = &'a str>,
) -> FxHashSet<&'a str> {
    let mut mentions_of = FxHashMap::<_, Vec<&str>>::default();
    items.for_each(|item| mentions_of.entry(item.defines).or_default().extend(&item.mentions));
    let (mut needed, mut pending) = (FxHashSet::default(), Vec::from_iter(subs));
    pending.extend(mentions_of.remove(&None).unwrap_or_default());
    while let Some(name) = pending.pop() {
        needed.insert(name);
        pending.extend(mentions_of.remove(&Some(name)).unwrap_or_default());
    }
    needed
}

fn items(text: &str) -> Vec<Item<'_>> {
    let tokens = tokenize(text).code;
    let (mut items, mut first, mut start, mut depth) = (Vec::new(), 0, 0, 0);
    for (index, pair) in tokens.windows(2).enumerate() {
        let (token, next) = (pair[0], pair[1]);
        depth += i32::from(token.kind == Kind::OpenBrace) - i32::from(token.kind == Kind::CloseBrace);
        let ends_directive = tokens[first].kind == Kind::Directive && token.kind == Kind::Text;
        if depth == 0 && (ends_directive || matches!(token.kind, Kind::Semicolon | Kind::CloseBrace)) {
            let gap = if next.kind == Kind::End {
                &text[token.range().end..]
            } else {
                &text[token.range().end..next.range().start]
            };
            let rest_of_line = gap.split_inclusive('\n').next().filter(|line| !line.contains("/*")).unwrap_or_default();
            let end = token.range().end + rest_of_line.len();
            items.push(Item::new(text, &text[start..end], &tokens[first..=index]));
            (first, start) = (index + 1, end);
        }
    }
    items
}

impl<'a> Item<'a> {
    fn new(file: &'a str, text: &'a str, tokens: &[Token]) -> Self {
        let spelling = |token: &Token| file[token.range()].trim_matches('"');
        let name = match tokens[0].kind {
            Kind::Global => tokens.get(1),
            Kind::Anim | Kind::Ecli | Kind::Directive | Kind::Insdef | Kind::Timeline => None,
            _ => tokens.windows(2).find(|pair| pair[1].kind == Kind::OpenParen).map(|pair| &pair[0]),
        };
        let mentions = tokens.iter().filter(|token| matches!(token.kind, Kind::Name | Kind::Opcode | Kind::Text));
        Self {
            text,
            defines: name.map(spelling),
            mentions: mentions.map(spelling).collect(),
            loads_map: spelling(&tokens[0]) == "#eclmap",
        }
    }
}

/// Keeps the headings, and every line about a number that is mentioned or has a name that is.
fn prune_map(text: &str, needed: &FxHashSet<&str>) -> String {
    let words_of = |line| str::split(line, '#').next().unwrap_or_default().split_whitespace().collect::<Vec<_>>();
    let lines: Vec<_> =
        text.trim_start_matches('\u{FEFF}').lines().map(words_of).filter(|words| !words.is_empty()).collect();
    let is_mentioned = |words: &&Vec<&str>| {
        words[1..].iter().any(|word| needed.contains(word)) || needed.contains(format!("ins_{}", words[0]).as_str())
    };
    let numbers: FxHashSet<_> = lines.iter().filter(is_mentioned).map(|words| words[0]).collect();
    let kept = lines
        .iter()
        .enumerate()
        .filter(|(index, words)| *index == 0 || words[0].starts_with('!') || numbers.contains(words[0]));
    kept.map(|(_, words)| words.join(" ") + "\n").collect()
}
