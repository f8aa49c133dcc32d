//! The file that `--certificate-file` names.

use std::path::{Path, PathBuf};

use super::exit::{self, Failure};

pub struct CertificateFile(PathBuf);

impl CertificateFile {
    /// A proof can take minutes, so a path that cannot be a file is refused before it begins.
    pub fn at(path: &Path) -> Result<Self, Failure> {
        let file = Self(path.to_owned());
        match std::path::absolute(path) {
            Ok(path) if path.is_dir() => Err(file.unwritable("it is a folder")),
            Ok(path) if path.parent().is_some_and(Path::is_dir) => Ok(file),
            _ => Err(file.unwritable("its folder does not exist")),
        }
    }

    /// Without a certificate, a file that is already there stays as it is.
    pub fn write(&self, certificate: Option<&str>) -> Result<(), Failure> {
        let Some(certificate) = certificate else {
            exit::remark("warning", &format!("There is no certificate, so {} was not written.", self.0.display()));
            return Ok(());
        };
        std::fs::write(&self.0, certificate).map_err(|cause| self.unwritable(&cause.to_string()))
    }

    fn unwritable(&self, cause: &str) -> Failure {
        Failure::bad_input(format!("The certificate cannot be written to {}: {cause}.", self.0.display()))
    }
}
