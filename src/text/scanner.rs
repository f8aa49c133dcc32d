//! A cursor over clean text.

/// Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn rest(self) -> &'a str {
        self.rest
    }

    pub fn peek(self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn is_done(self) -> bool {
        self.rest.is_empty()
    }

    /// Takes the next character if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let symbol = self.peek()?;
        let value = read(symbol)?;
        self.rest = &self.rest[symbol.len_utf8()..];
        Some(value)
    }

    /// Takes the next character if it is wanted, and says whether it did.
    pub fn eat(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        self.take(|symbol| wanted(symbol).then_some(())).is_some()
    }

    pub fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|symbol| !wanted(symbol)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub fn skip_spaces(&mut self) -> bool {
        !self.eat_while(|symbol| symbol == ' ').is_empty()
    }

    pub fn digits(&mut self) -> Option<&'a str> {
        let digits;
        (digits, self.rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        Some(digits).filter(|digits| !digits.is_empty())
    }

    /// Takes a run of letters, unless it is empty or has more than the `most` bytes.
    pub fn letters(&mut self, most: usize) -> Option<&'a str> {
        // Looking a character up is slow, and no arrow is a letter.
        let is_letter = |symbol: char| !matches!(symbol, '←'..='⇿') && symbol.is_alphabetic();
        let run = Self::new(&self.rest[..self.rest.ceil_char_boundary(most + 1)]).eat_while(is_letter);
        (1..=most).contains(&run.len()).then(|| self.rest = &self.rest[run.len()..])?;
        Some(run)
    }

    /// Takes one of these words, in any letter case, if it stands next.
    pub fn eat_word(&mut self, words: &[&str]) -> bool {
        let read = |ahead: &mut Self| {
            let word = ahead.letters(16)?;
            let is_it = |known: &&str| match word.is_ascii() {
                true => word.eq_ignore_ascii_case(known),
                false => word.len() == known.len() && word.chars().flat_map(char::to_lowercase).eq(known.chars()),
            };
            words.iter().any(is_it).then_some(())
        };
        self.attempt(read).is_some()
    }

    /// Runs `read`, and moves on only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    /// Takes the number in front of a move: `12.`, `12)`, `#12`, or `12:` before a blank.
    pub fn eat_move_number(&mut self) -> bool {
        let read = |ahead: &mut Self| {
            let marked = ahead.eat(|symbol| symbol == '#');
            ahead.digits()?;
            let colon = ahead.rest.starts_with(": ") || ahead.rest.starts_with(":\t");
            let closed = ahead.eat(|symbol| matches!(symbol, '.' | ')') || colon);
            (closed || marked).then_some(())
        };
        self.attempt(read).is_some()
    }

    /// What stands next, up to a blank or a separator: the thing to quote when it cannot be read. It is cut short, so
    /// that looking at each item of a long run of them stays linear.
    pub fn word(self) -> &'a str {
        let head = &self.rest[..self.rest.ceil_char_boundary(64)];
        head.bytes()
            .skip(1)
            .position(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';'))
            .map_or(head, |at| &head[..=at])
    }
}
