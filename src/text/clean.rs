//! Undoes what web pages, word processors and keyboards do to plain text.

use std::borrow::Cow;

use crate::platform::unicode;

/// The text with `\n` for every line end, a plain space for every space but the tab, no invisible characters, and
/// plain forms for full-width and styled ones (NFKC, which also turns `…` back into three dots).
pub fn clean(text: &str) -> Cow<'_, str> {
    // Cyrillic, arrows, box drawing and dots have no plainer forms.
    let is_clean = |symbol| matches!(symbol, ' '..='~' | '\n' | '\t' | 'Ѐ'..='џ' | '←'..='⇿' | '─'..='◿');
    if text.chars().all(is_clean) {
        return Cow::Borrowed(text);
    }
    // A file converted to Windows line ends twice has two carriage returns.
    let joined = text.contains('\r').then(|| text.replace("\r\r\n", "\n").replace("\r\n", "\n"));
    let text = joined.as_deref().unwrap_or(text);
    let plain = |symbol: char| match symbol {
        '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\n' => symbol,
        // The Braille and Hangul blanks keep indentation in chats that strip spaces.
        '\u{2800}' | '\u{1160}' => ' ',
        '\u{2044}' | '\u{2215}' => '/',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    };
    // NFKC would spell each of these out in up to 18 characters, none of which a reader knows.
    let is_word = |symbol| matches!(symbol, '\u{3200}'..='\u{33FF}' | '\u{FD50}'..='\u{FDFF}');
    let visible = text.chars().filter(|&it| !is_invisible(it)).map(|it| if is_word(it) { '\u{FFFD}' } else { it });
    Cow::Owned(unicode::nfkc(visible.collect()).chars().map(plain).collect())
}

fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{1A}' // the DOS end-of-file mark
        | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// The lines of clean text. One that opens or closes a Markdown code block counts as blank.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n']).map(|line| if is_fence(line) { "" } else { line })
}

/// Whether a line opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(|letter| letter.is_ascii_alphabetic()))
}

/// Whether this character of clean text is a dash, a hyphen or a minus sign.
pub fn is_dash(symbol: char) -> bool {
    const OTHERS: &str = "\u{2D7}\u{58A}\u{5BE}\u{1400}\u{1806}\u{2043}\u{2053}\u{2212}\u{2500}\u{2796}\u{2E17}\u{2E1A}\
        \u{2E3A}\u{2E3B}\u{2E40}\u{2E5D}\u{301C}\u{3030}\u{30A0}\u{30FC}\u{10D6E}\u{10EAD}";
    matches!(symbol, '-' | '\u{2010}'..='\u{2015}') || (!symbol.is_ascii() && OTHERS.contains(symbol))
}

pub fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}
