//! As much of wasm-bindgen's CLI as wasm-pack asks for, over the library that does the work.
//! It needs a quarter of the crates that the whole CLI does, which shortens a first build.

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
            "--out-name" => _ = bindgen.out_name(&value()?),
            "--target" if value()? == "web" => _ = bindgen.web(true)?,
            "--typescript" => _ = bindgen.typescript(true),
            path if path.ends_with(".wasm") => _ = bindgen.input_path(path),
            _ => return Err(format!("{arg} needs the full wasm-bindgen-cli").into()),
        }
    }
    Ok(bindgen.generate(out_dir)?)
}
