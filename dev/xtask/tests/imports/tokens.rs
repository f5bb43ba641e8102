//! Splits Rust into words, literals and punctuation.

pub fn is_word(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
}

fn first_token_len(text: &str) -> usize {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |at| start + at + end.len())
    };
    let word = text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len());
    let after_hashes = text[word..].trim_start_matches('#');
    match text.as_bytes() {
        [b'/', b'/', ..] => through(2, "\n"),
        [b'/', b'*', ..] => through(2, "*/"),
        [b':', b':', ..] => 2,
        [b'\'', b'\\', ..] => through(3, "'"),
        [b'\'', _, b'\'', ..] => 3,
        [b'"', rest @ ..] => {
            let mut is_escaped = false;
            let closes = |&byte: &u8| {
                let closes = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                closes
            };
            2 + rest.iter().position(closes).unwrap()
        }
        _ if ["r", "br", "cr"].contains(&&text[..word]) && after_hashes.starts_with('"') => {
            let quote = text.len() - after_hashes.len();
            through(quote + 1, &format!("\"{}", &text[word..quote]))
        }
        _ => word.max(text.chars().next().unwrap().len_utf8()),
    }
}

/// The tokens up to a `;` or the end of a block.
pub fn item_len(tokens: &[&str]) -> usize {
    let mut depth = 0;
    let ends = |&token: &&str| {
        depth += i32::from(matches!(token, "(" | "[" | "{"));
        depth -= i32::from(matches!(token, ")" | "]" | "}"));
        depth <= 0 && matches!(token, ";" | "}")
    };
    tokens.iter().position(ends).map_or(tokens.len(), |last| last + 1)
}

/// Without comments and tests, since a test may use anything.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let token;
        (token, text) = text.split_at(first_token_len(text));
        if !(token.trim().is_empty() || token.starts_with("//") || token.starts_with("/*")) {
            tokens.push(token);
        }
    }
    let marks = [&["#", "[", "test", "]"][..], &["#", "[", "cfg", "(", "test", ")", "]"]];
    let is_test = |rest: &[&str]| marks.iter().any(|mark| rest.starts_with(mark));
    while let Some(start) = (0..tokens.len()).find(|&at| is_test(&tokens[at..])) {
        tokens.drain(start..start + item_len(&tokens[start..]));
    }
    tokens
}
