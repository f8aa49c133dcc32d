//! A program that uses every public Rust item of the release. Most of the test is that it compiles.
//!
//! What the program of 1.0.0 already uses is not repeated.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// `implements!(A, B: Trait + Other)`
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// `fields!(Struct { field: Type })`
macro_rules! fields {
    ($owner:ty { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: fn($owner) = |value| { $(let _: $type = value.$field;)+ };
    };
}

/// `variants!(Enum: Unit, Tuple(name: Type), Struct { field: Type })`. Each may gain fields, unless it is a tuple.
macro_rules! variants {
    ($enum:ident: $($variant:ident $(($($item:ident: $item_type:ty),+))? $({ $($field:ident: $type:ty),+ })?),+ $(,)?) => {
        $(const _: fn($enum) = |value| {
            if let $enum::$variant $(($($item),+))? $({ $($field,)+ .. })? = value {
                $($(let _: $item_type = $item;)+)?
                $($(let _: $type = $field;)+)?
            }
        };)+
    };
}

mod api;
mod causes;
mod common;
mod peg;
mod tower;

/// What every public type is.
trait Shareable: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

trait Data: Shareable + Debug {}
impl<T: Shareable + Debug> Data for T {}

type Tested = Result<(), Box<dyn std::error::Error>>;
