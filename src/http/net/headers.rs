//! The rules of RFC 9112 for `Host`, and for the headers that say where a body ends.
//!
//! hyper checks only some of them, and answers with an empty body.

use httparse::Request;

use crate::http::error::Refusal;

pub fn check(request: &Request) -> Result<(), Refusal> {
    let values = |name: &str| -> Vec<&[u8]> {
        request.headers.iter().filter(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it.value).collect()
    };
    check_host(&values("host"))?;
    check_length(&values("content-length"))?;
    check_codings(&values("transfer-encoding"), request.version == Some(0))
}

/// A missing one is refused later, by `routes::body`.
fn check_host(hosts: &[&[u8]]) -> Result<(), Refusal> {
    match hosts {
        [] => Ok(()),
        [host] if str::from_utf8(host).is_ok_and(is_host) => Ok(()),
        [_] => Err(Refusal::Invalid("The Host header must be a name or an address, and perhaps a port.")),
        _ => Err(Refusal::Invalid("The request has several Host headers. Send just one.")),
    }
}

/// `Authority` would not do: it takes a user and any port, and refuses an empty name and percent-encoding.
fn is_host(text: &str) -> bool {
    let (name, port) = text.rsplit_once(':').filter(|_| !text.ends_with(']')).unwrap_or((text, ""));
    let is_name = |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || "-._~%!$&'()*+,;=".contains(it));
    let address = name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    is_digits(port) && address.map_or(is_name(name), |address| address.contains(':') && address.split(':').all(is_name))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn check_length(lengths: &[&[u8]]) -> Result<(), Refusal> {
    let number = |length| str::from_utf8(length).ok().filter(|text| is_digits(text))?.parse::<i64>().ok();
    if lengths.iter().all(|length| number(length).is_some() && number(length) == number(lengths[0])) {
        return Ok(());
    }
    Err(Refusal::Invalid("The Content-Length header must be one whole number of bytes."))
}

fn check_codings(lines: &[&[u8]], is_http_1_0: bool) -> Result<(), Refusal> {
    let mut codings = lines.iter().flat_map(|line| line.split(|&byte| byte == b',')).map(<[u8]>::trim_ascii);
    let is_chunked = |coding: &[u8]| coding.eq_ignore_ascii_case(b"chunked");
    let Some(last) = codings.next_back() else { return Ok(()) };
    if is_http_1_0 {
        Err(Refusal::Invalid("HTTP/1.0 has no Transfer-Encoding header. Send a Content-Length."))
    } else if !is_chunked(last) || codings.clone().any(is_chunked) {
        Err(Refusal::Invalid("The Transfer-Encoding header must name chunked once, and last."))
    } else if codings.any(|coding| !coding.is_empty()) {
        Err(Refusal::UnknownCoding)
    } else {
        Ok(())
    }
}
