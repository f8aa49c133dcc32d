//! Requests, answers, and one plain function a route.
