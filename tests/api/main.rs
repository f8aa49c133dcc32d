//! The routes' functions, in-process: what they read, what they refuse, and what they answer.

mod answers;
mod causes;
mod coach;
mod deals;
mod diagrams;
mod graded;
mod holes;
mod layouts;
mod numberings;
mod page_properties;
mod page_styles;
mod peg_properties;
mod pictures;
mod posing;
mod requests;
mod support;
mod surroundings;
mod tower_properties;
mod verify;
