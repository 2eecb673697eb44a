//! A zip whose list of files is read once, so that each file is found at once.

use std::io::{Cursor, Read};

use serde_json::json;
use wasm_bindgen::prelude::*;
use zip::ZipArchive;

#[wasm_bindgen]
pub struct Archive(ZipArchive<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Archive, JsError> {
        Ok(Self(ZipArchive::new(Cursor::new(bytes))?))
    }

    /// JSON with the path and the stated size of each file, in the order of their indices.
    pub fn list(&mut self) -> Result<String, JsError> {
        let mut files = Vec::new();
        for index in 0..self.0.len() {
            let file = self.0.by_index_raw(index)?;
            files.push(json!([file.name()?, file.size()]));
        }
        Ok(json!(files).to_string())
    }

    /// Unpacks a file, no further than its stated size.
    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, JsError> {
        let (file, mut bytes) = (self.0.by_index(index)?, Vec::new());
        let size = file.size();
        file.take(size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
