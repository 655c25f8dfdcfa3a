//! Who may talk to the server, and what a browser may do with its answers.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const LOOPBACK: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// Those that an answer does not set for itself.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),
];

pub(crate) async fn admit(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Another site can reach a loopback port by a name of its own, or by a script. The first shows in
/// the Host, and the second in the Origin. Any port will do, so that it can be forwarded.
fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    let is_loopback = |host: &&str| {
        let name = host.parse::<Authority>().ok().filter(|_| !host.contains('@'));
        name.is_some_and(|name| LOOPBACK.iter().any(|own| name.host().eq_ignore_ascii_case(own)))
    };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(is_loopback);
    let own = format!("http://{}", host.ok_or("The studio answers only to localhost.\n")?);
    if headers.get_all(header::ORIGIN).iter().all(|origin| *origin == own) {
        Ok(())
    } else {
        Err("The studio answers only to its own page.\n")
    }
}
