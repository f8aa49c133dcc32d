//! The OpenAPI schemas that utoipa cannot derive.

pub mod build;
pub mod causes;
pub mod choices;
pub mod forms;
