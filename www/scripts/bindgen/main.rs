//! A small stand-in for wasm-bindgen's CLI, with only the options that wasm-pack passes. It calls
//! the same library as the full CLI, but needs a quarter of the crates, so a first build is
//! quicker.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.omit_default_module_path(false);
    let mut out_dir = String::new();
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        let mut value = || args.next().ok_or(format!("{arg} needs a value"));
        match arg.as_str() {
            "--version" => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            "--out-dir" => out_dir = value()?,
            "--out-name" => {
                bindgen.out_name(&value()?);
            }
            "--target" if value()? == "web" => {
                bindgen.web(true)?;
            }
            "--typescript" => {
                bindgen.typescript(true);
            }
            path if path.ends_with(".wasm") => {
                bindgen.input_path(path);
            }
            _ => return Err(format!("{arg} needs the full wasm-bindgen-cli").into()),
        }
    }
    Ok(bindgen.generate(out_dir)?)
}
